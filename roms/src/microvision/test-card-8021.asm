; A test card for the Intel 8021, at 3 MHz with the paddle wired.
; It plays four bars of "Anchors Aweigh" under stripes. Then each key lights a block
; in its own place, and the knob moves a bar along the bottom.

        cpu 8021
screen = 32                     ; 16 rows of two bytes

        mov a,#$AA
        call send
        mov a,#$AA
        call send
        mov a,#$FF
        call send
        mov a,#$FF
        call send
        mov a,#3
        outl p1,a

        mov r0,#low(tune)
        mov r5,#$FD             ; the piezo's two leads, in opposition
note:   call read
        jz card
        mov r4,a
        call read
        mov r2,a
        call read
        mov r3,a
quaver: mov a,r2
        mov r6,a
wave:   mov a,r5                ; half a wave is 11 cycles and twice R4
        xrl a,#3
        mov r5,a
        outl p2,a
        mov a,r4
        mov r7,a
        nop
delay:  djnz r7,delay
        djnz r6,wave
        djnz r3,quaver
        jmp note

read:   mov a,r0
        inc r0
        jmp lookup

card:   mov r0,#screen
        mov r2,#$7F             ; the keypad row that is pulled low
        mov r3,#4
keys:   mov a,r2
        outl p0,a
        rr a
        mov r2,a
        in a,p0
        cpl a
        anl a,#7
        rl a
        add a,#low(blocks)
        mov r4,a
        mov r5,#2
twice:  mov a,r4
        call lookup
        mov @r0,a
        inc r0
        mov a,r4
        inc a
        call lookup
        mov @r0,a
        inc r0
        djnz r5,twice
        mov @r0,#$80            ; the edges, between the rows of keys
        inc r0
        mov @r0,#1
        inc r0
        djnz r3,keys

        call knob
        rl a
        add a,#low(bats)
        mov r0,a
        mov r1,#screen+30
        call read
        mov @r1,a
        inc r1
        call read
        mov @r1,a
        call show
        jmp card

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
blocks: db $00,$00,$00,$0C,$01,$80,$01,$8C,$30,$00,$30,$0C,$31,$80,$31,$8C
; Each note is its delay, the half waves in a quaver, and its quavers.
tune:   db 90,87,4
        db 70,110,2
        db 58,131,2
        db 51,147,3
        db 70,110,1
        db 51,147,4
        db 42,174,4
        db 37,196,2
        db 58,131,2
        db 42,174,8
        db 0
