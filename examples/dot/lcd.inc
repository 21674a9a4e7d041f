; Sends words 0 to 7 of RAM to the LCD: four of rows, and then four of columns.
show:   irp n, 0, 1, 2, 3, 4, 5, 6, 7
        tcy n
        tma             ; A = word n
        tcy 7
        rstr            ; R7 is the LCD's clock: down,
        tdo             ; A goes out,
        setr            ; and up again.
        endm
        tcy 6
        setr            ; A pulse on R6 makes the LCD hold all eight.
        rstr
        retn
