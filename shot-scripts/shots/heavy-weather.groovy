// The steamer in a gale near a storm, seen from ahead and then from its own foredeck.
film { seed 11 }

scene('blow') {
    time '17:10'
    weather {
        wind 17, from: 340
        swell 2.5, period: 9.s, from: 320
        storm 0.9, at: [0, -4.km]
    }
    ship('tern') {
        start at: [0, -40], heading: 235, speed: 11.knots
        helm 0.s, throttle: 1, rudder: 0
    }
    lightning { strike at: 2.s, target: [450, -1700] }
}

shot('bow', scene: 'blow') {
    duration 5.s
    camera {
        lens 28.mm
        follow 'tern', offset: [-27, 4.5, -22]
        lookAt 'tern', offset: [0, 7, 0]
    }
    golden 'bolt', at: 2.s
}

shot('deck', scene: 'blow', from: 5.s) {
    duration 4.s
    camera {
        lens 22.mm
        ride 'tern', offset: [1.2, 4.3, -11], yaw: 165, pitch: 6
    }
}
