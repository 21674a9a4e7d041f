; Half a wave: R0 is one lead of the piezo.
half    macro level
        tcy 0
        level
        tcy 15
hold:   dyn
        br hold
        endm

; Sounds six times sixteen waves.
beep:   tcy count
        tcmiy 5
.burst: cla
        dan
.wave:  half setr
        half rstr
        dan
        br .wave
        tcy count
        dman
        br .again
        retn
.again: tam
        br .burst
