// The scene that saved-voyage-1.json was saved from.
film { seed 3 }
scene('a') {
    time '17:00'
    weather { wind keys([0.s, 2], [20.s, 6]), from: 0 }
    island 'cove', at: [0, -9000], radius: 100
    ship('tern') {
        start heading: 90, speed: 4
        guns 3; fire at: 1.s, target: 'raider'
        contract 'Carry the mail', to: 'cove'; claim 'cove', at: 2.s
    }
    ship('raider', hull: 'brig') { start at: [0, -80], heading: 90, speed: 4; guns 1; crew 6, surgeon: true }
}
shot('fight', scene: 'a') { duration 5.01.s; camera { at 0, 9, 50 } }
