        cpu tms1100
place = 8               ; This word says which word of columns has the dot.
count = 9

        tcy 1
        tcmiy 8
left:   tcy 4
enter:  tya
        tcmiy 1         ; The dot comes in at the left of word Y.
        tcy place
        tam

again:  lcall show
        lcall wait
        tcy place
        tmy
        tma
        amaac           ; Doubling the word moves the dot to the right.
        br leave        ; A carry means that it has left the word.
        tam
        br again
leave:  tamiyc
        ynec 8
        br enter
        lcall beep
        br left

        page
        include lcd.inc
        page
        include wait.inc
        page
        include beep.inc
