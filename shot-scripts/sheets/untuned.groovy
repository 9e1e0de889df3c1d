// Twelve random shots, to expose flaws that tuned ones hide: any place and time, in natural weather. Try other
// worlds with -p seed=N, and the hours between sunset and sunrise with -p night=true.
film { size 1280, 720; seed param('seed', 41) }
def night = param('night', false)

def minuteOf = { i ->
    if (!night) {
        return 60 * (random(4.5, 20) as int) + (random(0, 60) as int)
    }
    // Twilight lasts about an hour, and every third shot is in it.
    def darkness = i % 3 == 0 ? random(0, 60) : random(60, 360)
    (random() < 0.5 ? 18 * 60 + darkness : 6 * 60 - darkness) as int
}

12.times { i ->
    def isle = nearestIsland(near: [random(-900, 900) * 1000, random(-900, 900) * 1000])
    def minute = minuteOf(i)
    def hour = String.format('%02d:%02d', minute.intdiv(60), minute % 60)
    def day = random(0, 300) as int
    def high = random() ** 2 * 220 + 4

    shot("${String.format('%02d', i + 1)}-$isle.recipe-$isle.biome") {
        duration 1.s
        location isle
        time hour, day: day
        camera {
            lens random(20, 50)
            orbit around: isle + [0, 0.12 * isle.radius, 0], radius: random(1.3, 3.5) * isle.radius, height: high,
                  bearing: random(0, 360)
            clamp clearance: 4
        }
    }
}
