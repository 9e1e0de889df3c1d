// One island, from the air, the sea, the beach, its stream and under water, and then over dawn fog.
film { seed 3 }

def cove = [recipe: 'crescent', biome: 'tropical', seed: 3, radius: 350]

scene('afternoon') {
    time '15:30'
    weather { wind 5, from: 120; clouds 0.22 }
    island cove, 'cove'
}

shot('aerial', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 30.mm
        key 0.s, at: [40, 190, 640], lookAt: [-40, 45, 0]
        key 4.s, at: [0, 180, 610], lookAt: [-40, 45, 0]
    }
}

shot('approach', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 24.mm
        key 0.s, at: [-120, 7, 190], yaw: 352, pitch: 9
        key 4.s, at: [-122, 6, 165]
    }
}

shot('beach', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 24.mm
        key 0.s, at: [17, 2.4, 98], yaw: 338, pitch: 7
        key 4.s, at: [14, 2.3, 93], yaw: 334
    }
}

shot('stream', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 28.mm
        key 0.s, at: [-66, 6, -16], yaw: 70, pitch: 0
        key 4.s, at: [-60, 5, -18]
    }
}

shot('dive', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 20.mm
        key 0.s, at: [-255, -1.6, 70], yaw: 300, pitch: 4
        key 4.s, at: [-259, -2, 67]
    }
}

shot('peak') {
    duration 4.s
    time '06:22'
    weather { wind 3, from: 90; clouds 0.2; fog 0.85 }
    island cove, 'cove'
    camera {
        lens 40.mm
        key 0.s, at: [-420, 125, -520], lookAt: [20, 85, -20]
        key 4.s, at: [-440, 128, -490], lookAt: [20, 85, -20]
    }
}
