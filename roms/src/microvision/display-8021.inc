; The LCD and the paddle, for a program that keeps 16 rows of two bytes at `screen`.
; It ends in page 3, where `lookup` reads tables, so the program's own tables can follow it.

; Shows the 16 rows of the screen once each. Uses R0, R6 and R7.
show:   mov r0,#screen
        mov r6,#0
row:    mov a,r6
        add a,#low(bits)+8
        call lookup
        call send
        mov a,r6
        add a,#low(bits)
        call lookup
        call send
        mov a,@r0
        call send
        inc r0
        mov a,@r0
        call send
        inc r0
        mov a,#3                ; latch pulse and clock: hold the two words
        outl p1,a
        inc r6
        mov a,r6
        xrl a,#16
        jnz row
        ret

; Clocks A into the LCD driver, high nibble first. Uses R7.
send:   mov r7,a
        anl a,#$F0
        outl p1,a
        orl a,#2
        outl p1,a
        mov a,r7
        swap a
        anl a,#$F0
        outl p1,a
        orl a,#2
        outl p1,a
        ret

; Times the paddle: A is 0 at the left to 12 at the right. Uses R7.
knob:   mov r7,#26
        mov a,#$F3
        outl p2,a
charge: jnt1 charged
        djnz r7,charge
charged: mov a,#$FF
        outl p2,a
        mov a,r7
        jz knobbed
        dec a
        clr c
        rrc a
knobbed: ret

        page 3
lookup: movp a,@a
        ret
bits:   db 0,0,0,0,0,0,0,0,$80,$40,$20,$10,8,4,2,1,0,0,0,0,0,0,0,0
bats:   db $F0,$00,$78,$00,$3C,$00,$1E,$00,$0F,$00,$07,$80,$03,$C0,$01,$E0,$00,$F0,$00,$78,$00,$3C,$00,$1E,$00,$0F
