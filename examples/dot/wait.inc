; Does nothing for about a tenth of a second: three loops, one inside another.
wait:   tcy count
        tcmiy 15
.outer: cla
        dan             ; A = 15
.mid:   tcy 15
.inner: dyn
        br .inner       ; DYN's status is true until Y has passed 0.
        dan
        br .mid
        tcy count
        dman            ; A = the count less 1
        br .again
        retn
.again: tam
        br .outer
