package spindrift.sky.render;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import spindrift.core.cache.BakeCache;
import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.DayPhase;
import spindrift.sky.atmosphere.MoonTexture;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.atmosphere.SunAndMoon;

/** Adds the moon, the stars and the Milky Way to the sky, behind its clouds. */
final class NightSky {
    private static final Variants MOON = new Variants("sky/moon.vert", "sky/moon.frag");
    private static final Variants STARS = new Variants("sky/stars.vert", "sky/stars.frag");
    private static final Variants GALAXY = Variants.screen("sky/galaxy.frag");

    private static final int STAR_COUNT = 40_000;

    /** The moon's exposed radiance by day, in twilight and at night, low enough that its maria stay visible. */
    private static final double BY_DAY = 0.75;

    private static final double IN_TWILIGHT = 3.2;
    private static final double AT_NIGHT = 5;

    /** Stars keep to this share of their strength while the afterglow lights the land. */
    private static final double IN_AFTERGLOW = 0.6;

    private final Supplier<Texture> face;

    NightSky(GlScope scope, BakeCache cache) {
        face = Suppliers.memoize(
                () -> Texture.pattern(scope, MoonTexture.SIDE, cache.get(MoonTexture.NAME, MoonTexture::bake)))::get;
    }

    /** Draws the night sky. {@code layers} binds the view's cloud layer and the cloud noise textures. */
    void draw(SunAndMoon sunAndMoon, SkyLighting daylight, double skyS, View view, Uniforms layers, Target scene) {
        DayPhase phase = DayPhase.of(sunAndMoon.sun());
        double heightM = Math.max(view.eyeM().y(), 0);
        scene.begin(Blend.ADD, Depth.BACKGROUND);
        if (phase.night() > 0) {
            double strength = Scalars.mix(
                    IN_AFTERGLOW,
                    1,
                    Scalars.smoothstep(-0.2, -0.34, sunAndMoon.sun().y()));
            Uniforms sphere = program -> program.declaredBy("sky/stars.vert")
                    .with(view)
                    .with(layers)
                    .set("night", phase.night() * strength * (1 - daylight.overcast() * daylight.overcast()))
                    .set("moonDirection", sunAndMoon.moon())
                    .set("moonRadius", SunAndMoon.MOON_RADIUS)
                    .set("starAxes[0]", Sun.direction(Sun.turnsAt(skyS), 0))
                    .set("starAxes[1]", Sun.direction(0, 0.25))
                    .set("starAxes[2]", Sun.direction(Sun.turnsAt(skyS) + 0.25, 0));
            GALAXY.get().with(sphere).drawScreen();
            STARS.get().with(sphere).drawVertices(6 * STAR_COUNT);
        }
        double horizonSine = Earth.horizonSine(heightM);
        if (sunAndMoon.moon().y() > horizonSine - SunAndMoon.MOON_RADIUS && view.isInFront(sunAndMoon.moon())) {
            // The sea hides the part that has set, so the disc needs only the air's transmittance.
            Rgb transmittance = daylight.air()
                    .sunlightAt(heightM, Math.max(sunAndMoon.moon().y(), horizonSine + 0.01));
            Rgb radiance =
                    transmittance.power(phase.blend(0.55, 0.45, 0.3)).times(phase.blend(BY_DAY, IN_TWILIGHT, AT_NIGHT));
            drawMoon(sunAndMoon, radiance, view, layers);
        }
    }

    private void drawMoon(SunAndMoon sunAndMoon, Rgb radiance, View view, Uniforms layers) {
        Vec3 towards = sunAndMoon.moon();
        Vec3 right = towards.cross(Sun.direction(0.1, 0.249)).normalized();
        Vec3 up = right.cross(towards);
        // The phase gives how much is lit, and the sun gives the side. A waxing moon is lit from the west.
        double westBias = sunAndMoon.moonPhase() < 0.5 ? 1e-3 : -1e-3;
        Vec3 sun = sunAndMoon.sun();
        Vec2 side = new Vec2(sun.dot(right) + westBias, sun.dot(up));
        double angle = Scalars.TAU * sunAndMoon.moonPhase();
        Vec2 sideways = side.times(Math.abs(StrictMath.sin(angle)) / (side.length() + 1e-12));
        MOON.get()
                .with(view)
                .with(layers)
                .set("face", face.get())
                .set("moonAxes[0]", right)
                .set("moonAxes[1]", up)
                .set("moonAxes[2]", towards)
                .set("moonRadius", SunAndMoon.MOON_RADIUS)
                .set("moonSun", sideways, -StrictMath.cos(angle))
                .set("moonRadiance", radiance)
                .set("night", DayPhase.of(sunAndMoon.sun()).night())
                .drawVertices(6);
    }
}
