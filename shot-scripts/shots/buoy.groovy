// A floating glTF model. models/buoy.py builds it in Blender.
film { seed 11 }

shot('buoy') {
    duration 6.s
    time param('time', '17:10')
    weather { wind 5, from: 280; swell 0.5; clouds 0.25 }
    prop('buoy') {
        model 'models/buoy.glb'
        floats at: [0, -14], heading: 170
    }
    camera {
        lens 40.mm
        key 0.s, at: [-8, 2.4, -3], lookAt: [1.6, 1.6, -13]
        key 6.s, at: [-6, 2.1, -3], lookAt: [1.6, 1.6, -13]
    }
}
