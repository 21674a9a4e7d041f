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

        include display-8021.inc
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
