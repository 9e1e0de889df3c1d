// A time-lapse of a whole day of natural weather, at an hour a second, over waves that move in real time.
film { seed param('seed', 11) }

shot('day') {
    duration 24.s
    time '00:00'
    speed sky: 3600
    camera { key 0.s, at: [0, 10, 0], yaw: param('yaw', 240), pitch: 8, lens: 24.mm }
    golden 'afternoon', at: 15.5.s
}
