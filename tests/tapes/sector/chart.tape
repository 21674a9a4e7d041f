# Steering by the chart, the plotting switch, and the LCD's pages.
cartridge sector
press TEACH RANGE
pen down chart 30 35
expect led "153525"
expect lamps E
pen down chart 30 35
expect led "153530"
show
press CHART
show
press CHART
show
power
click plot-hand
expect fact plotting hand
pen down chart 30 35
pen up chart 32 35
expect led "103525"
