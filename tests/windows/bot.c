/* A bot that plays the first legal action, and will not end by itself.
   It plays only if its one argument has come through the shell whole. */

#include <stdio.h>
#include <string.h>
#include <windows.h>

static char question[1 << 20];

int main(int count, char **arguments) {
    if (count != 2 || strcmp(arguments[1], "this & that") != 0) {
        return 1;
    }
    const char *before = "\"legal\":[\"";
    while (fgets(question, sizeof question, stdin)) {
        const char *action = strstr(question, before) + strlen(before);
        printf("%.*s\n", (int)strcspn(action, "\""), action);
        fflush(stdout);
    }
    Sleep(INFINITE);
}
