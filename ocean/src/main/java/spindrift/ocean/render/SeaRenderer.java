package spindrift.ocean.render;

import java.util.Optional;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.frame.Quality;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.ocean.foam.Lace;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.WaveSpectrum;
import spindrift.ocean.surface.Sea;

/** Simulates the sea and draws it: geometry into a G-buffer first, then shading once a pixel. */
public final class SeaRenderer {
    /** Keeps what lies under the sea clear of a horizon that dips into troughs, as a sine. */
    private static final double ABYSS_MARGIN = 0.004;

    private final WaveMaps waves;
    private final FoamHistory foam;
    private final SurfaceGrid grid;
    private final Texture lace;
    private final Variants surfaces;
    private final Program abyss;
    private final Program spray;
    private final Variants shading;

    public SeaRenderer(GlScope scope, BakeCache cache) {
        Program bake = new Program(scope, Program.PLAIN, "ocean/bake.comp");
        InverseFft fft = new InverseFft(scope);
        waves = new WaveMaps(scope, bake, fft);
        foam = new FoamHistory(scope, bake, fft);
        grid = new SurfaceGrid(scope);
        lace = Texture.pattern(scope, Lace.SIDE, cache.get(Lace.NAME, Lace::bake));
        surfaces = new Variants(scope, "ocean/surface.vert", "ocean/surface.frag");
        abyss = new Program(scope, Program.PLAIN, "engine/band.vert", "ocean/abyss.frag");
        spray = new Program(scope, Program.PLAIN, "ocean/spray.vert", "ocean/spray.frag");
        shading = Variants.screen(scope, "ocean/shade.frag");
    }

    /** Moves waves and foam to an instant. The result is good until the next call. */
    public Instant simulate(long seed, Sea sea, double actionS) {
        WaveSpectrum spectrum = WaveSpectrum.of(sea.state());
        FoamHistory.Foam present = foam.at(seed, sea.foam(), actionS);
        waves.update(spectrum, seed, actionS);
        return new Instant(sea, new SeaLook(sea.state(), spectrum), present, actionS);
    }

    private static String variant(Optional<Shore> shore) {
        return shore.isPresent() ? Shore.VARIANT : Program.PLAIN;
    }

    /** The sea at one instant, ready to be drawn from any view. */
    public final class Instant {
        private final Sea sea;
        private final SeaLook look;
        private final FoamHistory.Foam present;
        private final double actionS;

        private Instant(Sea sea, SeaLook look, FoamHistory.Foam present, double actionS) {
            this.sea = sea;
            this.look = look;
            this.present = present;
            this.actionS = actionS;
        }

        /** Leaves in the G-buffer where each pixel's water rests, its range, and the pixel's length on it. */
        public void drawSurface(View view, Quality quality, Optional<Shore> shore, SceneBuffers buffers) {
            buffers.surface().begin(Blend.REPLACE, Depth.WRITE);
            Program surface = surfaces.get(variant(shore));
            place(surface, view, shore);
            Cascade.ALL.forEach(
                    cascade -> surface.set("displacements" + cascade.number(), waves.displacement(cascade.number())));
            grid.draw(surface, view, quality, 1.5 * sea.state().significantHeightM() + 0.5);
            double heightM = view.eyeM().y();
            abyss.with(view).drawBand(-1, heightM < 0 ? 0 : Earth.horizonSine(heightM) - ABYSS_MARGIN);
        }

        /** {@code samples} is how many jittered ones the pixel gets in all. */
        public void shade(View view, int samples, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            buffers.radiance().begin(Blend.REPLACE, Depth.SURFACES);
            Program shade = shading.get(
                    lighting.flashes().all().isEmpty() ? Program.PLAIN : Flashes.VARIANT,
                    lighting.rain() > 0 ? RainRings.VARIANT : Program.PLAIN);
            place(shade, view, shore);
            Cascade.ALL.forEach(cascade -> shade.set("slopes" + cascade.number(), waves.slopes(cascade.number())));
            shade.with(lighting)
                    .with(new RainRings(view.eyeM().flat(), actionS))
                    .set("filterScale", StrictMath.pow(samples, -0.25))
                    .set("ripples", waves.ripples())
                    .set("surface", buffers.surface().texture())
                    .drawScreen();
        }

        /** Goes over the shaded sea and the sky. */
        public void drawSpray(View view, Lighting lighting, Optional<Shore> shore, SceneBuffers buffers) {
            if (Spray.strength(sea.state()) > 0) {
                buffers.radiance().begin(Blend.OVER, Depth.TEST);
                place(spray, view, shore);
                spray.with(lighting)
                        .set("displacements0", waves.displacement(0))
                        .set("displacements1", waves.displacement(1))
                        .set("surface", buffers.surface().texture());
                Spray.draw(spray, view, sea.state(), actionS);
            }
        }

        private void place(Program program, View view, Optional<Shore> shore) {
            shore.ifPresent(program::with);
            Vec2 downwind = Vec2.ofBearing(sea.prevailingFromDeg() + 180);
            program.with(view)
                    .with(look)
                    .with(new SeaPatterns(view.eyeM().flat(), downwind, actionS, present))
                    .set("lace", lace);
        }
    }
}
