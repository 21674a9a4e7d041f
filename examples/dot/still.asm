        cpu tms1100

        tcy 1
        tcmiy 8         ; Row 7 is the last bit of word 1.
        tcy 4
        tcmiy 1         ; Column 0 is the first bit of word 4.
        lcall show
stop:   br stop

        page
        include lcd.inc
