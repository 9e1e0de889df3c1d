package spindrift.sky.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Earth;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.cloud.CloudLayer;

/** Draws the clouds of a view into a layer of premultiplied colour. */
final class CloudRenderer {
    private static final Variants FIELD = new Variants("sky/cloud_field.vert", "sky/cloud_field.frag");
    private static final Variants DECODE = new Variants("sky/cloud_decode.vert", "sky/cloud_decode.frag");
    private static final Variants MOTION = new Variants("sky/cloud_motion.vert", "sky/cloud_motion.frag");
    private static final Variants DECK = new Variants("engine/band.vert", "sky/deck.frag");
    private static final Variants OVERLAY = Variants.screen("sky/cloud_composite.frag");

    /** The size of a mesh cell, in atlas texels. */
    private static final double CELL_TEXELS = 4;

    /** The period of the edge noise, in cells. */
    private static final double NOISE_CELLS = 33;

    /** A mesh whose finest cells span more texels than this gets extra noise, with a period of so many cells. */
    private static final double CLOSE_TEXELS = 6;

    private static final double CLOSE_CELLS = 20;

    /** Heights at which the sort order of the cloud layers changes. Near one, both orders are drawn and blended. */
    private static final List<Double> BORDERS_M = Stream.concat(
                    CloudLayer.borders(), Stream.of(SkyLighting.DECK_HEIGHT_M))
            .toList();

    private static final double BORDER_M = 40;
    private static final int SPARE_ATLASES = 2;
    private static final double NO_FLOOR_M = -1e6;

    private final CloudMeshes meshes;
    /** The atlases, by size. The sky map, a frame and its thumbnail may each need their own. */
    private final GlCache<FrameSize, CloudAtlas> atlases;

    CloudRenderer(GlScope scope, CloudMeshes meshes) {
        this.meshes = meshes;
        atlases = new GlCache<>(scope, SPARE_ATLASES);
    }

    /** A layer's detail: the image's longer side in atlas texels, and the fraction of each draw distance to use. */
    record CloudDetail(double texels, double reach) {}

    private record DrawInputs(
            View view,
            String flash,
            Uniforms inputs,
            CloudOcclusion occlusion,
            double texelAngle,
            CloudDetail detail,
            Vec2 texels,
            CloudLayerTargets targets) {}

    /** Draws a view's cloud layer. {@code light} holds the uniforms that all cloud shaders share. */
    void draw(
            View view,
            List<Cloud> clouds,
            Vec3 sun,
            Uniforms light,
            Flashes flashes,
            CloudDetail detail,
            CloudLayerTargets targets) {
        targets.motion().ifPresent(Target::clear);
        FrameSize size = view.size();
        double texelsPerPixel = detail.texels / size.longSide();
        Vec2 texels = new Vec2(size.width(), size.height()).times(texelsPerPixel);
        List<PlacedCloud> all = meshes.place(clouds, view.eyeM());
        double heightM = view.eyeM().y();
        Predicate<PlacedCloud> shown = targets.surfaces()
                .map(CloudLayerTargets.Surfaces::mayBeHiddenBy)
                .orElse(placed -> placed.mayHideSky(heightM));
        List<CloudTile> tiles = all.stream()
                .filter(placed -> placed.distanceFade(detail.reach) > 0 && shown.test(placed))
                .flatMap(placed -> CloudTile.of(placed, view, texels).stream())
                .toList();
        String flash = flashes.all().isEmpty() ? "NO_FLASH" : Program.PLAIN;
        Uniforms image = program -> program.declaredBy("sky/cloud_field.vert").set("imageTexels", texels);
        Uniforms inputs = view.and(light).and(flashes).and(image);
        double texelAngle = view.pixelAngle() / texelsPerPixel;
        DrawInputs pass =
                new DrawInputs(view, flash, inputs, new CloudOcclusion(all, sun), texelAngle, detail, texels, targets);
        Optional<Double> border = BORDERS_M.stream()
                .filter(borderM -> Math.abs(heightM - borderM) < BORDER_M)
                .findFirst();
        if (border.isEmpty()) {
            drawSorted(tiles, pass, heightM, targets.colour());
            return;
        }
        targets.colour().clear();
        for (double sideM : List.of(-BORDER_M, BORDER_M)) {
            Target scratch = targets.scratch().get();
            drawSorted(tiles, pass, border.get() + sideM, scratch);
            targets.colour().begin(Blend.ADD, Depth.IGNORE);
            double share = Scalars.smoothstep(-sideM, sideM, heightM - border.get());
            Program overlay = OVERLAY.get(targets.variant()).set("clouds", scratch.texture());
            targets.surfaces().ifPresent(any -> overlay.set("cloudRanges", scratch.texture(1)));
            overlay.set("share", share).drawScreen();
        }
    }

    /** Draws the clouds and the deck back to front, for an eye at a given height. */
    private void drawSorted(List<CloudTile> tiles, DrawInputs pass, double heightM, Target layer) {
        Vec3 eyeM = pass.view.eyeM();
        List<CloudDraw> draws = CloudDraw.inOrder(tiles, eyeM.flat(), heightM);
        layer.clear();
        if (heightM <= SkyLighting.DECK_HEIGHT_M) {
            drawDeck(pass, layer);
            drawTiles(draws, pass, NO_FLOOR_M, layer);
            return;
        }
        drawTiles(draws, pass, NO_FLOOR_M, layer);
        drawDeck(pass, layer);
        // Storm clouds rise through the deck.
        double deckRiseM = SkyLighting.DECK_HEIGHT_M - eyeM.y();
        List<CloudDraw> tall = draws.stream()
                .filter(tileDraw -> tileDraw.tile().placed().bounds().high().y() > deckRiseM)
                .toList();
        drawTiles(tall, pass, deckRiseM, layer);
    }

    private void drawDeck(DrawInputs pass, Target layer) {
        Optional<CloudLayerTargets.Surfaces> surfaces = pass.targets.surfaces();
        if (surfaces.map(CloudLayerTargets.Surfaces::mayBeUnderDeck).orElse(true)) {
            double lowSine = surfaces.isPresent()
                    ? -1
                    : Earth.horizonSine(pass.view.eyeM().y()) - 0.01;
            layer.begin(Blend.OVER, Depth.IGNORE);
            Program deck = DECK.get(pass.view.variant(), pass.flash, pass.targets.variant());
            pass.targets.bindSurfaces(deck.with(pass.inputs)).drawBand(lowSine, 1);
        }
    }

    /** Draws the parts of some clouds that are more than {@code floorRiseM} above the eye. */
    private void drawTiles(List<CloudDraw> draws, DrawInputs pass, double floorRiseM, Target layer) {
        List<CloudTile> tiles = draws.stream().map(CloudDraw::tile).toList();
        String variant = pass.view.variant();
        CloudAtlas atlas = atlasFor(pass.texels);
        int done = 0;
        while (done < tiles.size()) {
            List<CloudAtlas.AtlasSlot> slots = atlas.pack(tiles.subList(done, tiles.size()));
            // Every variant binds the same textures in the same order, so they agree on the texture units.
            Map<String, Program> bound = new HashMap<>();
            Function<String, Program> bind =
                    surface -> FIELD.get(variant, surface, pass.flash).with(pass.inputs);
            atlas.fill(
                    slots, tile -> drawField(bound.computeIfAbsent(surfaceOf(tile.placed(), pass), bind), tile, pass));
            layer.begin(Blend.OVER, Depth.IGNORE);
            Program program = DECODE.get(variant, pass.targets.variant()).with(pass.inputs);
            atlas.bind(pass.targets.bindSurfaces(program)).set("floorRise", floorRiseM);
            for (CloudAtlas.AtlasSlot slot : slots) {
                CloudDraw tileDraw = draws.get(done++);
                decode(program.set("redraw", tileDraw.redrawShare(), tileDraw.redraw() ? 1 : 0), slot, pass);
            }
            pass.targets.motion().ifPresent(motion -> drawMotion(atlas, slots, pass, motion));
        }
    }

    private CloudAtlas atlasFor(Vec2 imageTexels) {
        FrameSize size = CloudAtlas.sizeFor(imageTexels);
        atlases.keepOnly(List.of(size));
        return atlases.get(size, scope -> new CloudAtlas(scope, size));
    }

    private void drawMotion(CloudAtlas atlas, List<CloudAtlas.AtlasSlot> slots, DrawInputs pass, Target motion) {
        motion.begin(Blend.OVER, Depth.IGNORE);
        Program program = atlas.bindBlurred(MOTION.get()).set("imageTexels", pass.texels);
        for (CloudAtlas.AtlasSlot slot : slots) {
            PlacedCloud placed = slot.tile().placed();
            withTile(program, slot.tile())
                    .set("slot", slot.x(), slot.y())
                    .set(
                            "cloudMotion",
                            placed.rangeM(),
                            placed.cloud().ofStorm() ? 1 : 0,
                            placed.distanceFade(pass.detail.reach))
                    .drawVertices(6);
        }
    }

    /** Returns the variant of cloud_field.frag that a cloud needs. */
    private static String surfaceOf(PlacedCloud placed, DrawInputs pass) {
        if (placed.cloud().shape().kind() == CloudKind.SHELF) {
            return "SHELF";
        }
        return placed.bounds().distanceTo(Vec3.ZERO) < closeRangeM(placed, pass) ? "CLOSE" : Program.PLAIN;
    }

    private static double closeRangeM(PlacedCloud placed, DrawInputs pass) {
        return placed.finestCellM() / (CLOSE_TEXELS * pass.texelAngle);
    }

    private void drawField(Program program, CloudTile tile, DrawInputs pass) {
        PlacedCloud placed = tile.placed();
        double heightM = placed.bounds().high().y() - placed.baseM().y();
        double lowLight = pass.occlusion.sunlightOn(placed, 0.25);
        double closePeriodM = CLOSE_CELLS * placed.cloud().shape().kind().cellM();
        withTile(program, tile)
                .set("cloudVisibility", lowLight, pass.occlusion.sunlightOn(placed, 0.85), heightM)
                .set("closeDetail", closeRangeM(placed, pass), closePeriodM);
        meshes.draw(program, placed, CELL_TEXELS * pass.texelAngle * placed.rangeM());
    }

    /** Draws a tile into the layer. Its two octaves of edge noise are fixed to the cloud; range only blends them. */
    private static void decode(Program program, CloudAtlas.AtlasSlot slot, DrawInputs pass) {
        CloudTile tile = slot.tile();
        PlacedCloud placed = tile.placed();
        double texelM = pass.texelAngle * placed.rangeM();
        double finestM = placed.finestCellM();
        double cellM = Scalars.clamp(
                CELL_TEXELS * texelM, 0.5 * finestM, placed.cloud().radiusM() / 8);
        double octave = StrictMath.log(cellM / finestM) / StrictMath.log(2);
        double periodM = NOISE_CELLS * finestM * StrictMath.pow(2, Math.floor(octave));
        double fade = placed.distanceFade(pass.detail.reach);
        withTile(program, tile)
                .with(placed)
                .set("slot", slot.x(), slot.y())
                .set("edgeErosion", periodM, periodM / texelM, Scalars.fract(octave), fade)
                .drawVertices(6 * (tile.width() / CloudTile.BLOCK) * (tile.height() / CloudTile.BLOCK));
    }

    private static Program withTile(Program program, CloudTile tile) {
        return program.set("tile", tile.corner().x(), tile.corner().z(), tile.width(), tile.height());
    }
}
