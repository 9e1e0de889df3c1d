package spindrift.world.render.chart;

import com.google.common.base.Suppliers;
import com.google.common.math.IntMath;
import com.google.common.primitives.Floats;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.core.frame.Aov;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.PerView;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.ViewTargets;
import spindrift.terrain.island.Biome;
import spindrift.world.chart.ChartItem;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.state.SceneSnapshot;

/**
 * Draws a snapshot's chart, in place of every other feature. The ink is drawn once for a snapshot, and anti-aliases
 * itself. The paper, its washes and its light are then drawn under it for each sample.
 */
public final class ChartFeature implements RenderFeature<SceneSnapshot> {
    private static final Variants WATER_LINES = Variants.screen("world/chart_water_lines.frag");
    private static final Variants INK = new Variants("world/chart_ink.vert", "world/chart_ink.frag");
    private static final Variants PAPER = Variants.screen("world/chart_paper.frag");
    private static final Variants NORMAL = Variants.screen("world/chart_normal.frag");

    /** The ink of a smaller frame is supersampled, since its finest figures would be smaller than a pixel. */
    private static final int MIN_INK_PX = 1400;

    private static final int MAX_INK_SCALE = 4;

    /** A sheet on the device. {@code washes} has two texels for each island: its land's colour, and its claim's. */
    private record LoadedSheet(
            List<IslandSurvey> islands,
            VoyageInk voyage,
            Mesh ink,
            Mesh margin,
            Texture texts,
            Uniforms field,
            TexelBuffer washes) {}

    private final GlCache<ChartSheet, LoadedSheet> sheets;
    private final Supplier<Texture> fibres;
    private final PerView<Target> inks = new PerView<>(
            view -> Target.of(view.scope(), inkSize(view.settings().size()), Format.RGBA16));

    public ChartFeature(GlScope scope) {
        sheets = new GlCache<>(scope, 1);
        fibres = Suppliers.memoize(() -> Texture.pattern(scope, PaperTexture.SIDE, PaperTexture.generate()))::get;
    }

    @Override
    public void beginFrame(List<SceneSnapshot> snapshots, ViewTargets targets) {
        sheets.keepOnly(snapshots.stream()
                .flatMap(snapshot -> snapshot.chart().stream())
                .map(ChartItem::sheet)
                .toList());
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        ChartItem item = snapshot.chart().orElseThrow();
        LoadedSheet loaded = sheets.get(item.sheet(), scope -> load(item.sheet(), scope));
        Texture paper = fibres.get();
        return new PreparedFeature() {
            @Override
            public void draw(RenderPhase phase, RenderContext context) {
                FrameSize size = context.settings().size();
                if (phase == RenderPhase.ENVIRONMENT) {
                    drawInk(item, loaded, uniformsOf(snapshot, inkSize(size)), inks.get(context));
                } else if (phase == RenderPhase.WATER) {
                    context.buffers().radiance().begin(Blend.REPLACE, Depth.OVERWRITE);
                    PAPER.get()
                            .with(uniformsOf(snapshot, size))
                            .with(loaded.field)
                            .set("ink", inks.get(context).texture())
                            .setInt("inkScale", inkSize(size).width() / size.width())
                            .set("fibres", paper)
                            .set("washes", loaded.washes.replace(washesOf(item, loaded)))
                            .setInt("paperSeed", (int) Hash.of(item.sheet().seed(), "stains"))
                            .drawScreen();
                }
            }

            @Override
            public void drawAov(Aov aov, RenderContext context, Target target) {
                if (aov == Aov.NORMAL) {
                    target.fill(NORMAL.get());
                }
            }
        };
    }

    private static FrameSize inkSize(FrameSize frame) {
        int scale = Math.min(IntMath.divide(MIN_INK_PX, frame.longSide(), RoundingMode.CEILING), MAX_INK_SCALE);
        return new FrameSize(frame.width() * scale, frame.height() * scale);
    }

    private static LoadedSheet load(ChartSheet sheet, GlScope scope) {
        EngravedSheet engraved = new EngravedSheet(sheet);
        return new LoadedSheet(
                engraved.islands,
                engraved.voyage,
                engraved.ink.upload(scope),
                engraved.margin.upload(scope),
                engraved.texts.upload(scope),
                engraved.field.upload(scope),
                new TexelBuffer(scope, Format.RGBA32F));
    }

    /** Returns the uniforms of chart_sheet.glsl, with a view that has no jitter. */
    private static Uniforms uniformsOf(SceneSnapshot snapshot, FrameSize size) {
        ChartSheet sheet = snapshot.chart().orElseThrow().sheet();
        CameraView view = new CameraView(snapshot.locationM(), snapshot.camera(), size, Vec2.ZERO);
        Vec3 eye = sheet.toSheet(view.eyeM().flat()).atHeight(view.eyeM().y() / sheet.pointM());
        return view.and(program -> program.set("sheetEye", eye)
                .set("metresAPoint", sheet.pointM())
                .set("paperHalf", sheet.paper().half())
                .set("borderHalf", new SheetBorder(sheet).inside().half()));
    }

    private static void drawInk(ChartItem item, LoadedSheet loaded, Uniforms sheet, Target target) {
        target.fill(WATER_LINES.get().with(sheet).with(loaded.field));
        target.begin(Blend.FILTER, Depth.IGNORE);
        Program program = INK.get().with(sheet).set("texts", loaded.texts);
        program.draw(loaded.ink);
        try (GlScope frame = new GlScope()) {
            program.draw(loaded.voyage.inkAt(item).upload(frame));
        }
        program.draw(loaded.margin);
    }

    private static float[] washesOf(ChartItem item, LoadedSheet loaded) {
        List<Double> values = new ArrayList<>();
        for (IslandSurvey island : loaded.islands) {
            Rgb land = landColour(island.charted.island().spec().biome());
            Optional<ChartVoyage.ChartedClaim> claim = loaded.voyage.claimOn(island);
            Rgb owner = claim.map(own -> Pen.ofLinear(own.colour()).colour()).orElse(Rgb.WHITE);
            double shown = claim.map(own -> VoyageInk.shown(own.along(), item)).orElse(0.0);
            values.addAll(List.of(land.r(), land.g(), land.b(), 0.0, owner.r(), owner.g(), owner.b(), shown));
        }
        return Floats.ensureCapacity(Floats.toArray(values), 8, 0);
    }

    private static Rgb landColour(Biome biome) {
        return switch (biome) {
            case TROPICAL -> new Rgb(0.68, 0.82, 0.5);
            case TEMPERATE -> new Rgb(0.76, 0.82, 0.52);
            case ARID -> new Rgb(0.97, 0.8, 0.52);
            case BOREAL -> new Rgb(0.68, 0.79, 0.64);
            case VOLCANIC -> new Rgb(0.8, 0.7, 0.6);
        };
    }
}
