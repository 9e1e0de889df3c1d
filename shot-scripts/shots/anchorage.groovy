// A steamer at anchor in a cove after dusk, with its lamps on the water.
film { seed 3 }

scene('cove') {
    time '19:10'
    weather { wind 3, from: 250; swell 0.25, from: 180; clouds 0.15 }
    moon phase: 0.4, bearing: 342, elevation: 16
    island 'cove', recipe: 'crescent', biome: 'tropical', seed: 3, at: [0, -900], radius: 350
    ship('albatross') {
        start at: [-20, -800], heading: 235
        livery name: 'Albatross', hull: '#18243a'
    }
    ship('tender', hull: 'rowboat') { start at: [-12, -784], heading: 250 }
    light 'lantern', on: 'tender', at: [0, 0.6, 1.5], colour: '#ffb060', power: 0.05, size: 0.15
}

shot('anchorage', scene: 'cove') {
    duration 6.s
    camera {
        lens 35.mm
        key 0.s, at: [-20, 2.2, -756], lookAt: [-23, 5, -800]
        key 6.s, at: [-15, 2.4, -759], lookAt: [-23, 5, -800]
    }
    golden 'lamps', at: 2.s
}
