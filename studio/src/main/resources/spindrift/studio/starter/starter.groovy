// A film of two shots: a steamer runs in towards an island in the late afternoon.
//
//   spindrift storyboard FILE -o board.png          every shot on one sheet
//   spindrift preview FILE                          a page that redraws when you save
//   spindrift lint FILE                             cameras that hit the ground, flip or jump
//   spindrift render FILE --size 960x540 -o a.mp4   the film, small
//
// Positions are [x, y, z] in metres: x is east, y is up and z is south. [x, z] is on the sea.
// Bearings run clockwise from north. docs/reference/script.md has every word.

film {
    size 1920, 1080
    fps 30
    seed 3              // Picks the waves, the clouds, and the world's own islands and weather.
}

// A scene is a place and what happens there.
scene('landfall') {
    time param('time', '16:45')     // Try -p time=09:30. The sun rises at 06:00 and sets at 18:00.

    // Leave this block out to get the world's own weather. 'spindrift scout' finds that, and
    // 'spindrift atlas' maps it. Both give a 'location' and a 'time' to paste here.
    weather {
        wind param('wind', 7), from: 120    // Metres a second. 15 is a near gale.
        clouds 0.35                         // From 0, clear, to 1, overcast.
        // storm 0.9, at: [2.km, -8.km]
    }

    // Recipes: plain, crescent, isthmus, mesa, atoll, spire, arch.
    // Biomes: tropical, temperate, arid, boreal, volcanic. A new island takes some seconds to cook, once.
    island 'cove', recipe: 'crescent', biome: 'tropical', seed: 3, at: [0, -900], radius: 350

    // A ship is simulated: it rides these waves and answers its helm.
    ship('tern') {
        start at: [-42, -175], heading: 25, speed: 12.knots
        helm 0.s, throttle: 1, rudder: 0
    }
}

// A shot films a scene. Shots play in the order written.
shot('wide', scene: 'landfall') {
    duration 5.s
    camera {
        lens 35.mm
        // The camera moves smoothly through its keys, whose times count from the shot's start.
        key 0.s, at: [-5, 17, -45], lookAt: [-40, 35, -900]
        key 5.s, at: [5, 23, -70], lookAt: [-30, 35, -900]
    }
}

// 'from:' takes up the scene where the first shot left it.
shot('alongside', scene: 'landfall', from: 5.s) {
    duration 4.s
    camera {
        lens 28.mm
        follow 'tern', offset: [20, 6, 34]      // To starboard, up and astern of the ship.
        lookAt 'tern', offset: [0, 5, 0]
    }
}
