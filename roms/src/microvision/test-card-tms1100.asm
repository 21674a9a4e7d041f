; A test card for the TMS1100, at 500 kHz with output table 0 and the paddle wired.
; It plays four bars of "Anchors Aweigh" under stripes. Then it shows a frame, each key
; lights a block in its own place, and the knob moves a dot along row 12.
;
; Words 0 to 3 of RAM are the LCD's rows and 4 to 7 its columns; bit 0 is the top or left.

        cpu tms1100
        page 15
        tcy 0
        tcmiy 5
        tcmiy 5
        tcmiy 5
        tcmiy 5
        tcmiy 15
        tcmiy 15
        tcmiy 15
        tcmiy 15
        ldp page(send)
        call send
        tcy 8
        tcmiy 14
        tcmiy 2
        tcmiy 10
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 10
        tcmiy 9
        tcmiy 6
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 8
        tcmiy 9
        tcmiy 7
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 7
        tcmiy 7
        tcmiy 13
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 10
        tcmiy 9
        tcmiy 2
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 7
        tcmiy 7
        tcmiy 1
        tcmiy 1
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 6
        tcmiy 3
        tcmiy 5
        tcmiy 1
        ldp page(tone)
        call tone
        ldp page(more)
        br more

        page 14
more:   tcy 8
        tcmiy 5
        tcmiy 4
        tcmiy 11
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 8
        tcmiy 9
        tcmiy 7
        tcmiy 0
        ldp page(tone)
        call tone
        tcy 8
        tcmiy 6
        tcmiy 3
        tcmiy 11
        tcmiy 2
        ldp page(tone)
        call tone
        ldp page(card)
        br card

        page 0
card:   tcy 0
        tcmiy 1
        tcmiy 0
        tcmiy 0
        tcmiy 8
        tcmiy 15
        tcmiy 15
        tcmiy 15
        tcmiy 15
        ldp page(send)
        call send
        tcy 0
        tcmiy 15
        tcmiy 15
        tcmiy 15
        tcmiy 15
        tcmiy 1
        tcmiy 0
        tcmiy 0
        tcmiy 8
        ldp page(send)
        call send
        tcy 10
        ldp page(scan)
        call scan
        tcy 4
        tcmiy 12
        tcmiy 0
        tcmiy 0
        tcmiy 0
        ldp page(send)
        call send
        tcy 9
        ldp page(scan)
        call scan
        tcy 4
        tcmiy 0
        tcmiy 8
        tcmiy 1
        tcmiy 0
        ldp page(send)
        call send
        tcy 8
        ldp page(scan)
        call scan
        tcy 4
        tcmiy 0
        tcmiy 0
        tcmiy 0
        tcmiy 3
        ldp page(send)
        call send
        ldp page(knob)
        br knob

        page 1
knob:   tcy 0
        tcmiy 0
        tcmiy 0
        tcmiy 0
        tcmiy 1
        tcmiy 0
        tcmiy 0
        tcmiy 0
        tcmiy 0
        tcy 2
        setr
        tcy 15
lull:   dyn
        br lull
        tcy 0
; Each turn of this loop is a sixteenth of the paddle's range.
time:   knez
        br timed
        cla
        cla
        cla
        iyc
        br end
        br time
end:    tcy 15
timed:  tya
        tcy 2
        rstr
        tcy 3
fours:  iyc
        a12aac
        br fours
        a1aac
        br last
        a1aac
        br third
        a1aac
        br second
        sbit 0
        br mark
second: sbit 1
        br mark
third:  sbit 2
        br mark
last:   sbit 3
mark:   ldp page(send)
        call send
        ldp page(card)
        br card

; Clocks words 0 to 7 into the LCD driver, and has it hold them.
        page 2
send:   tcy 0
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 1
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 2
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 3
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 4
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 5
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 6
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 7
        tma
        tcy 7
        rstr
        tdo
        setr
        tcy 6
        setr
        rstr
        retn

; Reads the keypad column on line Y into the four row words.
        page 3
scan:   setr
        tka
        rstr
        tcy 8
        tam
        tcy 8
        tbit1 3
        br down0
        cla
        br set0
down0:  cla
        a6aac
set0:   tcy 0
        tam
        tcy 8
        tbit1 2
        br down1
        cla
        br set1
down1:  cla
        a6aac
set1:   tcy 1
        tam
        tcy 8
        tbit1 1
        br down2
        cla
        br set2
down2:  cla
        a6aac
set2:   tcy 2
        tam
        tcy 8
        tbit1 0
        br down3
        cla
        br set3
down3:  cla
        a6aac
set3:   tcy 3
        tam
        retn

; A wave is 12 instructions, and 20 and 2 for each turn of the loops in words 8 and 9.
; Words 10 and 11 count sixteens of waves.
        page 4
tone:   cla
        a15aac
wave:   tcy 0
        setr
        tcy 8
        tmy
high:   ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        dyn
        br high
        tcy 0
        rstr
        tcy 8
        tmy
low:    ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        ldx 0
        dyn
        br low
        tcy 9
        tmy
fine:   dyn
        br fine
        a15aac
        br wave
        tcy 10
        dman
        br count
        tam
        tcy 11
        dman
        br count
        retn
count:  tam
        br tone
