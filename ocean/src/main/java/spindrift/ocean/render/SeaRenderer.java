package spindrift.ocean.render;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.Aov;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.ocean.foam.FoamTexture;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.WaveSpectrum;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.ocean.surface.Shoaling;
import spindrift.ocean.wake.Wake;

/** Simulates the sea and draws it: geometry into a G-buffer first, then shading once per pixel. */
public final class SeaRenderer {
    private static final String SHADING_FILE = "ocean/shade.frag";
    private static final Variants SURFACES = new Variants("ocean/surface.vert", "ocean/surface.frag");
    private static final Variants DEEP_WATER = new Variants("engine/band.vert", "ocean/deep_water.frag");
    private static final Variants SPRAYS = new Variants("ocean/spray.vert", "ocean/spray.frag");
    private static final Variants SHADING = Variants.screen(SHADING_FILE);

    /** Keeps the deep-water backdrop below a horizon that dips into troughs, as a sine. */
    private static final double DEEP_WATER_MARGIN = 0.004;

    /** From this many samples, each takes a part of the texture filter. The image is the same, in a fifth less time. */
    private static final int SHARED_FILTER_SAMPLES = 4;

    /** Below this eye height, foam.glsl does not shuffle its tiles. */
    private static final double LOW_EYE_M = 60;

    private final WaveMaps waves;
    private final FoamHistory foam;
    private final SurfaceGrid grid;
    private final Texture foamPattern;
    private final Caustics caustics;
    private final Underwater underwater;
    private final WakeRenderer wakes;

    public SeaRenderer(GlScope scope, BakeCache cache) {
        InverseFft fft = new InverseFft(scope);
        waves = new WaveMaps(scope, fft);
        foam = new FoamHistory(scope, fft);
        grid = new SurfaceGrid(scope);
        foamPattern = Texture.pattern(scope, FoamTexture.SIDE, cache.get(FoamTexture.NAME, FoamTexture::bake));
        caustics = new Caustics(scope);
        underwater = new Underwater(scope);
        wakes = new WakeRenderer(scope, foamPattern);
    }

    /** Prepares waves, foam and wakes at an instant. The result is valid until the next call. */
    public PreparedFeature prepare(long seed, SeaSnapshot sea, List<Wake> bodyWakes, double actionS) {
        return new PreparedSea(seed, sea, bodyWakes, actionS);
    }

    /** Simulates only the foam, so that a later frame has less of it to replay. */
    public void replayFoam(long seed, SeaSnapshot sea, double actionS) {
        foam.at(seed, sea.foam(), actionS);
    }

    private static String shoreVariant(RenderContext context) {
        return context.shore().isPresent() ? Shore.VARIANT : Program.PLAIN;
    }

    private static String shadowVariant(RenderContext context) {
        return context.shore().map(Shore::shadowVariant).orElse(Program.PLAIN);
    }

    /** The sea at one instant. */
    private final class PreparedSea implements PreparedFeature {
        private final long seed;
        private final SeaSnapshot sea;
        private final double actionS;
        private final WaveSpectrum spectrum;
        /** A bound on how far the waves displace the water. */
        private final double waveM;

        private FoamHistory.@Nullable Foam foamNow;
        private Immersion immersion = Immersion.DRY;

        PreparedSea(long seed, SeaSnapshot sea, List<Wake> bodyWakes, double actionS) {
            this.seed = seed;
            this.sea = sea;
            this.actionS = actionS;
            spectrum = WaveSpectrum.of(sea.state());
            waveM = 1.5 * sea.state().significantHeightM() + 0.5;
            wakes.prepare(bodyWakes, actionS, waveM);
        }

        @Override
        public void draw(RenderPhase phase, RenderContext context) {
            switch (phase) {
                case SIMULATE -> {
                    foamNow = foam.at(seed, sea.foam(), actionS);
                    waves.update(spectrum, seed, actionS);
                }
                case WATER -> {
                    drawSurface(context);
                    context.endPass("sea surface");
                    shade(context);
                }
                case PARTICLES -> drawSpray(context);
                case FOREGROUND -> drawUnderwater(context);
                default -> {}
            }
        }

        /** Fills the whole target, so the sea must come before other features that have surfaces. */
        @Override
        public void drawAov(Aov aov, RenderContext context, Target target) {
            target.fill(shader(aov.variant(), context));
        }

        /** Draws the G-buffer: each pixel's undisplaced position, its range, and its footprint on the water. */
        private void drawSurface(RenderContext context) {
            View view = context.view();
            double heightM = view.eyeM().y();
            String shore = shoreVariant(context);
            Uniforms displacement = surfaceUniforms(context).and(waves::bindDisplacements);
            immersion = heightM > waveM ? Immersion.DRY : underwater.measureImmersion(shore, displacement);
            context.setGlareScale(immersion.glareFactor());
            context.buffers().surface().begin(Blend.REPLACE, Depth.WRITE);
            String wet = immersion.isWet() ? Immersion.WET_VARIANT : Program.PLAIN;
            Function<String, Program> programs =
                    hulls -> SURFACES.get(shore, wet, hulls).with(displacement);
            grid.draw(programs, view, context.settings().quality(), waveM, wakes.waterlines());
            if (immersion.isUnder()) {
                DEEP_WATER.get().with(view).drawBand(-1, 1);
            } else if (immersion.isWet() || context.shore().isEmpty()) {
                double highSine = heightM < 0 ? 0 : Earth.horizonSine(heightM) - DEEP_WATER_MARGIN;
                DEEP_WATER.get().with(view).drawBand(-1, highSine);
            }
        }

        /** Shades the surface as seen from the air. */
        private void shade(RenderContext context) {
            if (!immersion.isUnder()) {
                Program program = shader(Program.PLAIN, context);
                context.buffers().radiance().begin(Blend.REPLACE, Depth.SURFACES);
                program.drawScreen();
            }
        }

        /** Returns the shading program with its inputs set. It draws into other targets first. */
        private Program shader(String output, RenderContext context) {
            View view = context.view();
            Optional<Uniforms> wake = wakes.drawLayer(
                    view, shadingUniforms(context), context.buffers().wakes());
            Program program = SHADING.get(
                    output,
                    wake.isPresent() ? WakeRenderer.VARIANT : Program.PLAIN,
                    context.lighting().flashes().all().isEmpty() ? Program.PLAIN : Flashes.VARIANT,
                    RainRings.variant(context.lighting()),
                    view.eyeM().y() < LOW_EYE_M ? "LOW_EYE" : Program.PLAIN,
                    context.settings().samples() < SHARED_FILTER_SAMPLES ? Program.PLAIN : "SHARED_FILTER",
                    shadowVariant(context),
                    shoreVariant(context));
            if (context.shore().isPresent()) {
                program.with(causticsAround(view));
            }
            wake.ifPresent(program::with);
            return program.with(shadingUniforms(context));
        }

        private void drawSpray(RenderContext context) {
            if (immersion.isUnder()) {
                return;
            }
            Uniforms inputs = program -> program.with(surfaceUniforms(context))
                    .with(context.lighting())
                    .with(waves::bindDisplacements)
                    .set("surface", context.buffers().surface().texture());
            context.buffers().radiance().begin(Blend.OVER, Depth.TEST);
            if (Spray.strength(sea.state()) > 0) {
                Spray.draw(SPRAYS.get(shoreVariant(context)).with(inputs), context.view(), sea.state(), actionS);
            }
            wakes.drawSpray(context.view(), shoreVariant(context) + " " + shadowVariant(context), inputs);
        }

        /** Draws the pixels that are under water, over the effects of the air. */
        private void drawUnderwater(RenderContext context) {
            if (immersion.isWet()) {
                Uniforms inputs = causticsAround(context.view()).and(shadingUniforms(context));
                String variant = shoreVariant(context) + " " + RainRings.variant(context.lighting());
                underwater.draw(immersion, variant, inputs, context.buffers());
            }
        }

        private Uniforms causticsAround(View view) {
            return caustics.at(actionS, sea.state(), view.eyeM().flat());
        }

        private Uniforms shadingUniforms(RenderContext context) {
            return program -> program.declaredBy(SHADING_FILE)
                    .with(surfaceUniforms(context))
                    .with(waves::bindSlopes)
                    .with(context.lighting())
                    .with(new RainRings(context.view().eyeM().flat(), actionS))
                    .set("filterScale", StrictMath.pow(context.settings().samples(), -0.25))
                    .set("surface", context.buffers().surface().texture());
        }

        private Uniforms surfaceUniforms(RenderContext context) {
            Vec2 eyeM = context.view().eyeM().flat();
            Vec2 downwind = Vec2.ofBearing(sea.prevailingFromDeg() + 180);
            return linked -> {
                Program program = linked.declaredBy(SHADING_FILE, "ocean/displace.glsl");
                context.shore().ifPresent(shore -> setShoaling(program.with(shore), eyeM));
                program.with(context.view())
                        .with(new SeaMaterial(sea.state(), spectrum))
                        .with(new SeaPatterns(eyeM, downwind, actionS, Objects.requireNonNull(foamNow)))
                        .set("foamPattern", foamPattern);
            };
        }

        /** Sets the wave damping and swash around the eye: the uniforms of shoal.glsl. */
        private void setShoaling(Program program, Vec2 eyeM) {
            Shoaling shoaling = new Shoaling(sea.state().significantHeightM(), actionS);
            double[] rates =
                    Cascade.ALL.stream().mapToDouble(shoaling::ratePerM).toArray();
            double[] scales = Cascade.ALL.stream().mapToDouble(shoaling::scale).toArray();
            program.set("dampingRates", rates[0], rates[1], rates[2])
                    .set("dampingScales", scales[0], scales[1], scales[2])
                    .set("swashHeight", shoaling.swashHeightM())
                    .set("swashClock", shoaling.swashPhase())
                    .set("swashTiling", Shoaling.bends(eyeM));
        }
    }
}
