// Every recipe, and then every biome, with seeds 1 to 12. docs/guides/islands.md shows them.
film { size 640, 360 }

def recipes = ['plain', 'crescent', 'isthmus', 'mesa', 'atoll', 'spire', 'arch', 'plain', 'crescent', 'plain', 'arch', 'plain']
def biomes = ['temperate', 'tropical', 'boreal', 'arid', 'tropical', 'volcanic', 'temperate',
              'tropical', 'temperate', 'arid', 'boreal', 'volcanic']

recipes.eachWithIndex { recipe, i ->
    shot("${String.format('%02d', i + 1)}-$recipe-${biomes[i]}") {
        duration 1.frames
        time '08:30'
        weather { wind 3, from: 120; clouds 0.1 }
        island 'it', recipe: recipe, biome: biomes[i], seed: i + 1, at: [0, -760]
        camera { key 0.s, at: [0, 190, 0], lookAt: [0, 45, -760], lens: 32.mm }
    }
}
