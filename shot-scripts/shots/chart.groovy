// A brig claims two islands on her way to deliver dispatches, and the chart shows her voyage.
scene('isles') {
    weather { wind 9, from: 250 }
    island 'gull-rock', recipe: 'spire', biome: 'temperate', seed: 6, at: [-1250, 420], radius: 190
    island 'cove', recipe: 'crescent', biome: 'tropical', seed: 3, at: [-350, -250], radius: 420
    island 'the-table', recipe: 'mesa', biome: 'arid', seed: 9, at: [520, -560], radius: 170
    island 'long-reach', recipe: 'isthmus', biome: 'temperate', seed: 4, at: [1250, -250], radius: 440
    ship('tern', hull: 'brig') {
        start at: [-1650, 850], heading: 90, speed: 4
        waypoints through: [[-1100, 850], [-800, 600], [-550, 400], [-100, 420], [200, 520], [500, 400], [700, 100]]
        claim 'gull-rock', at: 150.s
        claim 'cove', at: 350.s
        contract "Carry the governor's dispatches", to: 'long-reach'
    }
    ship('raider', hull: 'gunboat') { start at: [180, -900], heading: 270, speed: 0; claim 'the-table', colour: '#1c3f94' }
}

shot('chart', scene: 'isles') {
    duration 7.s
    chart 'tern', until: 540.s
    golden 'voyage', at: 6.s
}
