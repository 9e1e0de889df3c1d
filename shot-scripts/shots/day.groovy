// A whole day of the world's own weather, an hour to the second, over a sea that runs in real time.
film { seed param('seed', 11) }

shot('day') {
    duration 24.s
    time '00:00'
    speed sky: 3600
    camera { key 0.s, at: [0, 10, 0], yaw: param('yaw', 240), pitch: 8, lens: 24.mm }
    golden 'afternoon', at: 15.5.s
}
