// Two lines of ten ships fight at long range, in a sea and a mist that make most balls miss. The fleet benchmark times it.
film { seed param('seed', 2) }

shot('fleet') {
    duration 300.s
    weather { wind keys([0.s, 12], [300.s, 14]), from: 0; fog 0.3 }
    20.times { n ->
        ship("ship $n", hull: ['gunboat', 'brig', 'steamer'][n % 3]) {
            if (n < 2) {
                start at: [0, -800 * n], heading: 100, speed: 4
            } else {
                station on: "ship ${n % 2}"
            }
            guns 6
            crew 24, surgeon: true
            fire at: (1 + 0.3 * n).s, until: 300.s, target: "ship ${n ^ 1}"
        }
    }
    camera { key 0.s, at: [150, 40, 80], lookAt: [-200, 0, -200] }
}
