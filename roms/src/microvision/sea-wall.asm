; Sea Wall: bat and ball for the Intel 8021, at 3 MHz with the paddle wired.
; The ball is at R2, R3 and moves by R4, R5. The wall lives in the screen itself.

        cpu 8021
balls  = 24
score  = 25                     ; two decimal digits
bricks = 26                     ; left in this wall
period = 27                     ; frames to a step
bat    = 28                     ; its left end
frames = 29
screen = 32                     ; 16 rows of two bytes

game:   mov r1,#balls
        mov @r1,#3
        inc r1
        mov @r1,#0
        mov r1,#period
        mov @r1,#7
wall:   call clear
        mov r0,#screen+6
        mov r7,#6
lay:    mov @r0,#$FF
        inc r0
        djnz r7,lay
        mov r1,#bricks
        mov @r1,#24

serve:  mov r1,#balls
        mov a,@r1
        add a,#low(spares)
        call lookup
        mov r0,#screen
        mov @r0,a
        mov r3,#14
        mov r4,#1
        mov r5,#-1
carry:  mov r1,#bat
        mov a,@r1
        inc a
        mov r2,a
        call frame
        call key
        jnz carry

step:   mov r1,#period
        mov a,@r1
        mov r1,#frames
        mov @r1,a
linger: call frame
        mov r1,#frames
        mov a,@r1
        dec a
        mov @r1,a
        jnz linger

        mov a,r2                ; turn back at the sides and the top
        jnz right
        mov r4,#1
right:  xrl a,#15
        jnz top
        mov r4,#-1
top:    mov a,r3
        dec a
        jnz move
        mov r5,#1
move:   mov a,r2
        add a,r4
        mov r2,a
        mov a,r3
        add a,r5
        mov r3,a
        call spot
        anl a,@r0
        mov r6,a
        mov a,r3
        xrl a,#15
        jz floor
        mov a,r6
        jz step

        anl a,#$55              ; a brick is two pixels, so take its other half too
        jz even
        rl a
        jmp break
even:   mov a,r6
        rr a
break:  orl a,r6
        xrl a,@r0
        mov @r0,a
        mov a,r5
        cpl a
        inc a
        mov r5,a
        mov r1,#score
        mov a,@r1
        add a,#1
        da a
        jc full
        mov @r1,a
full:   mov a,#20
        call beep
        mov r1,#bricks
        mov a,@r1
        dec a
        mov @r1,a
        jnz step
        mov r1,#period
        mov a,@r1
        dec a
        mov @r1,a
        xrl a,#2
        jnz wall
        inc @r1
        jmp wall

floor:  mov a,r6
        jz miss
        mov r3,#14
        mov r5,#-1
        mov r1,#bat
        mov a,@r1
        cpl a
        add a,r2                ; one less than how far along the bat it struck
        mov r4,#-1
        jnc bounce
        jz bounce
        mov r4,#1
bounce: mov a,#40
        call beep
        jmp step

miss:   mov a,#200
        call beep
        mov r1,#balls
        mov a,@r1
        dec a
        mov @r1,a
        jnz serve
        jmp over

        page 1
over:   call clear
        mov r1,#score
        mov a,@r1
        swap a
        mov r0,#screen+10
        call digit
        mov a,@r1
        mov r0,#screen+11
        call digit
press:  call show
        call key
        jnz press
lift:   call show
        call key
        jz lift
        jmp game

; Draws the low nibble of A down the screen from R0.
digit:  anl a,#15
        mov r6,a
        rl a
        rl a
        add a,r6
        add a,#low(font)
        mov r6,a
        mov r7,#5
stroke: mov a,r6
        call lookup
        mov @r0,a
        inc r0
        inc r0
        inc r6
        djnz r7,stroke
        ret

clear:  mov r0,#screen
        mov r7,#32
wipe:   mov @r0,#0
        inc r0
        djnz r7,wipe
        ret

; A is 0 while the middle key of the bottom row is down.
key:    mov a,#$EF
        outl p0,a
        in a,p0
        anl a,#2
        ret

; Points R0 at the ball's byte of the screen, with its bit in A.
spot:   mov a,r2
        anl a,#8
        jz left
        mov a,#1
left:   add a,r3
        add a,r3
        add a,#screen
        mov r0,a
        mov a,r2
        anl a,#7
        add a,#low(bits)+8
        jmp lookup

flip:   call spot
        xrl a,@r0
        mov @r0,a
        ret

; Moves the bat, and shows the screen with the ball on it.
frame:  call knob
        mov r1,#bat
        mov @r1,a
        rl a
        add a,#low(bats)
        mov r6,a
        mov r0,#screen+30
        call lookup
        mov @r0,a
        inc r0
        mov a,r6
        inc a
        call lookup
        mov @r0,a
        call flip
        call show
        jmp flip

; Twelve waves, each half of them A long, with the LCD blank.
beep:   mov r0,a
        mov r6,#4
blank:  clr a
        call send
        djnz r6,blank
        mov a,#3
        outl p1,a
        mov r6,#24
        mov r1,#$FD
half:   mov a,r1
        xrl a,#3
        mov r1,a
        outl p2,a
        mov a,r0
        mov r7,a
hold:   djnz r7,hold
        djnz r6,half
        ret

        page 2
        include display-8021.inc
spares: db 0,$80,$A0,$A8
font:   db $38,$28,$28,$28,$38
        db $10,$30,$10,$10,$38
        db $38,$08,$38,$20,$38
        db $38,$08,$18,$08,$38
        db $28,$28,$38,$08,$08
        db $38,$20,$38,$08,$38
        db $38,$20,$38,$28,$38
        db $38,$08,$08,$08,$08
        db $38,$28,$38,$28,$38
        db $38,$28,$38,$08,$38
