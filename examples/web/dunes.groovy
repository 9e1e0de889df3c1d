// A trailer of the three.js game in game/. Run `npm ci` in this folder first, and then:
//   spindrift render dunes.groovy -o dunes.mp4

film { size 1920, 1080; fps 30; seed 1 }

game('dunes') {
    web 'game/'
    packages 'node_modules'
    ready 'window.game'
}

scene('run', game: 'dunes') {
    press 'KeyW', at: 0.s, hold: 14.s
    call 'game.boost()', at: 8.s
    track 'craft', 'Player'
}

shot('chase', scene: 'run', from: 1.s) {
    duration 3.s
    camera { follow 'craft', offset: [2.5, 2.4, 9], smoothing: 0.6.s; lookAt 'craft', offset: [0, 1.8, -4]; lens 26.mm }
    fadeIn 0.5.s
    title 'Dune Runner', at: 0.8.s, hold: 1.6.s
    golden 'gate', at: 1.2.s
}

shot('ahead', scene: 'run', from: 2.8.s) {
    duration 2.5.s
    camera { follow 'craft', offset: [-3.5, 1.3, -7], smoothing: 0.4.s; lookAt 'craft', offset: [0, 1.3, 0]; lens 32.mm }
    golden 'dust', at: 0.5.s
}

shot('boost', scene: 'run', from: 7.8.s) {
    duration 3.s
    camera { follow 'craft', offset: [-3, 4, 11], smoothing: 0.8.s; lookAt 'craft', offset: [0, 1.5, -6]; lens 22.mm; shake 1 }
    dissolve 0.4.s
    fadeOut 0.6.s
    golden 'exhaust', at: 0.9.s
}
