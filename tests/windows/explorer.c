/* Starts a command as a double click does: from a program that has no console, in a new one.

   Once a file called "close" appears, it does what Windows does when that console is closed. It runs
   the command's handlers on a new thread, and ends the command when they return or after five seconds. */

#include <windows.h>

int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, LPSTR command, int show) {
    (void)instance, (void)previous, (void)show;
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(NULL, command, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &startup, &child)) {
        return 2;
    }
    while (WaitForSingleObject(child.hProcess, 50) == WAIT_TIMEOUT) {
        if (GetFileAttributesA("close") != INVALID_FILE_ATTRIBUTES) {
            void *handlers = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
            HANDLE thread = CreateRemoteThread(child.hProcess, NULL, 0, handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
            WaitForSingleObject(thread, 5000);
            TerminateProcess(child.hProcess, 3);
        }
    }
    return 0;
}
