// Four kinds of weather: inside a storm, dawn fog, dusk and a moonlit night.
film { seed 11 }

shot('inside-the-storm') {
    duration 6.s
    time '17:00'
    weather { wind 12, from: 270; storm 1, at: [-300, 500] }
    camera {
        lens 24.mm
        key 0.s, at: [0, 11, 0], yaw: 245, pitch: 3, roll: -2
        key 6.s, at: [-14, 10, 8], yaw: 252, roll: 2
    }
    lightning { strike at: 3.s, target: [-1100, 600] }
}

shot('dawn-fog') {
    duration 6.s
    time '06:22'
    location 6.5.km, 4.25.km
    weather { wind 3, from: 90; swell 0.4; clouds 0.22; fog 0.5 }
    camera {
        lens 28.mm
        key 0.s, at: [0, 70, 0], yaw: 114, pitch: -5
        key 6.s, at: [70, 60, 25]
    }
}

shot('dusk') {
    duration 6.s
    time '18:07'
    weather { wind 5; swell 0.6; clouds 0.25 }
    camera {
        lens 40.mm
        key 0.s, at: [0, 5, 0], yaw: 92, pitch: 4
        key 6.s, at: [12, 4.5, 1], yaw: 95
    }
}

shot('night') {
    duration 6.s
    time '22:30'
    moon phase: 0.4, bearing: 158, elevation: 22
    weather { wind 10; clouds 0.3 }
    camera {
        lens 22.mm
        key 0.s, at: [0, 6, 0], yaw: 150, pitch: 10
        key 6.s, at: [6, 6, 11], yaw: 154
    }
}
