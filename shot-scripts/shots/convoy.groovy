// Four brigs and their escort hold station on a reach.
film { seed 14 }

shot('convoy') {
    duration 8.s
    time '16:50'
    weather { wind 10, from: 20; swell 0.8, period: 8.s, from: 0; clouds 0.35 }
    ship('flag', hull: 'brig') {
        start at: [0, 0], heading: 125, speed: 4.8
        guns 6
        crew 20
        livery name: 'Halcyon'
    }
    [['Petrel', '#a8321e', [-25, 75]], ['Fulmar', '#d8d0b8', [30, 150]], ['Skua', '#2c5a78', [-40, 240]]].each { title, paint, place ->
        ship(title.toLowerCase(), hull: 'brig') {
            station on: 'flag', offset: place
            crew 10
            livery name: title, funnel: paint
        }
    }
    ship('escort', hull: 'gunboat') { station on: 'flag', offset: [-130, 170]; crew 12 }
    camera {
        lens 35.mm
        key 0.s, at: [42, 3.5, 58], lookAt: [-8, 12, -6]
        key 8.s, at: [70, 4, 78], lookAt: [22, 12, 16]
    }
    golden 'reach', at: 4.s
}
