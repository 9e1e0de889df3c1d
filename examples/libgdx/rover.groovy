// Films a libGDX game through the game protocol. Build the game first, with `mvn package` in this folder.
film { size 1280, 720; fps 30; seed 1 }

game('rover') { command 'java', '-jar', 'game.jar', folder: 'target/game/' }

scene('drive', game: 'rover') {
    press 'KeyW', at: 0.s, hold: 6.s
    press 'KeyA', at: 2.s, hold: 0.7.s
    track 'rover', 'Rover'
}

shot('chase', scene: 'drive', from: 1.s) {
    duration 3.s
    camera { follow 'rover', offset: [3, 2, 7] }
    golden 'turn', at: 1.5.s
}
