// A fight with sails, a collision and a sinking, and a scene that goes on from it. scripts/voyage-test records both.
scene('melee') {
    weather { wind keys([0.s, 8], [60.s, 12]), from: keys([0.s, 0], [60.s, 30]); swell 0.8; fog 0.2 }
    ship('tern', hull: 'gunboat') {
        start at: [0, 0], heading: 90, speed: 4
        guns 4, reload: 4.s
        crew 12, surgeon: true
        fire at: 1.s, until: 600.s, target: 'raider', aim: 'waterline'
        contract 'Reach the convoy', to: [200, 0]
    }
    ship('raider') {
        start at: [0, -70], heading: 90, speed: 4
        guns 2
        crew 10
        fire at: 2.s, until: 600.s, target: 'tern', aim: 'masts'
    }
    ship('petrel', hull: 'brig') { start at: [-40, 200], heading: 90, speed: 4; helm 20.s, rudder: 0.4 }
    ship('ram') { start at: [0, 245], heading: 0, speed: 4.5 }
}
scene('aftermath', after: 'melee') {
    ship('tern') { helm 0.s, rudder: 0.5; fire at: 5.s, until: 600.s, target: 'petrel' }
}
shot('melee', scene: 'melee', from: 20.s) {
    duration 2.51.s
    camera { follow 'tern', offset: [0, param('height', 9), 50] }
}
shot('aftermath', scene: 'aftermath') {
    duration 2.s
    camera { follow 'tern', offset: [0, 9, 50] }
}
