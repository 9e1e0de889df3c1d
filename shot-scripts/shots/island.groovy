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
        key 0.s, at: [-45, 6, 215], yaw: 343, pitch: 9
        key 4.s, at: [-50, 5, 190]
    }
}

shot('beach', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 24.mm
        key 0.s, at: [30, 2.7, 100], yaw: 330, pitch: 6
        key 4.s, at: [26, 2.6, 94], yaw: 326
    }
}

shot('stream', scene: 'afternoon') {
    duration 4.s
    camera {
        lens 28.mm
        key 0.s, at: [15, 5, 52], yaw: 42, pitch: -2
        key 4.s, at: [19, 4.5, 46]
    }
}

shot('dive') {
    duration 4.s
    time '09:30'
    weather { wind 5, from: 120; clouds 0.1 }
    island cove, 'cove'
    camera {
        lens 14.mm
        key 0.s, at: [-225, -1.6, 20], yaw: 300, pitch: 12
        key 4.s, at: [-228, -1.9, 18]
    }
}

shot('peak') {
    duration 4.s
    time '06:22'
    weather { wind 3, from: 90; clouds 0.2; fog 0.85 }
    island cove, 'cove'
    camera {
        lens 40.mm
        key 0.s, at: [-260, 125, 600], lookAt: [20, 85, -20]
        key 4.s, at: [-230, 128, 610], lookAt: [20, 85, -20]
    }
}
