// The saved films and jobs here were made from this script. It uses each kind of asset, and most of them twice.
film { size 32, 18; font 'bar.ttf'; music 'tone.wav'; grade { lut 'warm.cube' } }

['first', 'second'].each { name ->
    shot(name) {
        duration 1.frames
        weather { wind 3; clouds 0 }
        island 'hill', heightmap: 'hill.png', radius: 60, at: [0, 90.km]
        prop('sail') { model 'sail.gltf'; key 0.s, at: [0, 8, -5] }
        camera { at 0, 9, 0 }
        title 'I'
        logo 'logo.png', position: 'top left'
    }
}
