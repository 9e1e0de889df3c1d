// Street lamps across a bay at night, all of them in view. The benchmark times 200 against none: -p lamps=0.
film { seed 3 }

shot('lamps') {
    duration 4.s
    time '22:30'
    weather { wind 5; clouds 0.3; rain param('rain', 0.0) }
    param('lamps', 200).times { i ->
        def ahead = 40 * 15 ** random()
        light "lamp $i", at: [ahead * random(-0.5, 0.5), random(3, 8), -ahead],
                colour: ['#ffb060', '#ffd9a0', '#ff9040'][i % 3], shadows: i < 2
    }
    camera { lens 32.mm; at 0, 12, 0; lookAt 0, 4, -100 }
}
