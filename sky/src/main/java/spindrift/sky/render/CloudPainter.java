package spindrift.sky.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.Daylight;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;
import spindrift.sky.cloud.CloudLayer;

/** Draws the clouds of a view into a layer of premultiplied colour. */
final class CloudPainter {
    /** The size of a mesh cell, in atlas texels. */
    private static final double CELL_TEXELS = 4;

    /** The period of the edge noise, in cells. */
    private static final double NOISE_CELLS = 33;

    /** A mesh whose finest cells span more texels than this gets extra noise, with a period of so many cells. */
    private static final double CLOSE_TEXELS = 6;

    private static final double CLOSE_CELLS = 20;

    /** Heights at which the sort order of the cloud layers changes. Near one, both orders are drawn and blended. */
    private static final List<Double> BORDERS_M = Stream.concat(CloudLayer.borders(), Stream.of(Daylight.DECK_HEIGHT_M))
            .toList();

    private static final double BORDER_M = 40;
    private static final double NO_FLOOR_M = -1e6;

    private final CloudMeshes meshes;
    private final CloudAtlas atlas;
    private final Variants field;
    private final Variants decode;
    private final Variants deck;
    private final Variants overlay;
    private final Variants front;

    CloudPainter(GlScope scope, CloudMeshes meshes) {
        this.meshes = meshes;
        atlas = new CloudAtlas(scope);
        field = new Variants(scope, "sky/cloud_field.vert", "sky/cloud_field.frag");
        decode = new Variants(scope, "sky/cloud_decode.vert", "sky/cloud_decode.frag");
        deck = new Variants(scope, "engine/band.vert", "sky/deck.frag");
        overlay = Variants.screen(scope, "sky/overlay.frag");
        front = Variants.screen(scope, "sky/cloud_front.frag");
    }

    /**
     * The level of detail of a cloud layer.
     *
     * @param texels the image's longer side, in atlas texels
     * @param reach the fraction of each cloud kind's draw distance to use
     */
    record Detail(int texels, double reach) {}

    private record Painting(
            View view, String flash, Uniforms inputs, CloudShade shade, double texelAngle, Detail detail) {}

    /** Draws a view's cloud layer. {@code light} holds the uniforms that all cloud shaders share. */
    void paint(
            View view, List<Cloud> clouds, Vec3 sun, Uniforms light, Flashes flashes, Detail detail, SkyLayers layers) {
        FrameSize size = view.size();
        double texelsPerPixel = (double) detail.texels / Math.max(size.width(), size.height());
        Vec2 texels = new Vec2(size.width(), size.height()).times(texelsPerPixel);
        List<PlacedCloud> all =
                clouds.stream().map(cloud -> meshes.place(cloud, view.eyeM())).toList();
        List<CloudTile> tiles = all.stream()
                .filter(placed -> placed.presence(detail.reach) > 0)
                .flatMap(placed -> CloudTile.of(placed, view, texels).stream())
                .toList();
        Painting painting = new Painting(
                view,
                flashes.all().isEmpty() ? "NO_FLASH" : Program.PLAIN,
                view.and(light)
                        .and(flashes)
                        .and(program ->
                                program.declaredBy("sky/cloud_field.vert").set("pictureTexels", texels)),
                new CloudShade(all, sun),
                view.pixelAngle() / texelsPerPixel,
                detail);

        double heightM = view.eyeM().y();
        Optional<Double> border = BORDERS_M.stream()
                .filter(borderM -> Math.abs(heightM - borderM) < BORDER_M)
                .findFirst();
        if (border.isEmpty()) {
            stack(tiles, painting, heightM, layers.clouds);
            return;
        }
        layers.clouds.clear();
        for (double sideM : List.of(-BORDER_M, BORDER_M)) {
            stack(tiles, painting, border.get() + sideM, layers.spareClouds());
            layers.clouds.begin(Blend.ADD, Depth.IGNORE);
            lay(layers.spareClouds(), Scalars.smoothstep(-sideM, sideM, heightM - border.get()));
        }
    }

    /** Composites a cloud layer over the surfaces that are behind it. */
    void layInFront(Target layer, View view, SceneBuffers buffers) {
        buffers.radiance().beginReadingDepth(Blend.OVER, Depth.SURFACES);
        front.get()
                .with(view)
                .set("clouds", layer.texture())
                .set("depth", buffers.depth())
                .set("horizonSine", Earth.horizonSine(view.eyeM().y()))
                .drawScreen();
    }

    /** Draws a weighted copy of a layer into the current target. */
    private void lay(Target layer, double share) {
        overlay.get().set("clouds", layer.texture()).set("share", share).drawScreen();
    }

    /** Draws the clouds and the deck back to front, for an eye at a given height. */
    private void stack(List<CloudTile> tiles, Painting painting, double heightM, Target layer) {
        Vec3 eyeM = painting.view.eyeM();
        List<Coat> coats = Coat.inOrder(tiles, eyeM.flat(), heightM);
        layer.clear();
        if (heightM <= Daylight.DECK_HEIGHT_M) {
            paintDeck(painting, layer);
            paintCoats(coats, painting, NO_FLOOR_M, layer);
            return;
        }
        paintCoats(coats, painting, NO_FLOOR_M, layer);
        paintDeck(painting, layer);
        // Storm clouds rise through the deck.
        double deckRiseM = Daylight.DECK_HEIGHT_M - eyeM.y();
        List<Coat> tall = coats.stream()
                .filter(coat -> coat.tile().placed().bounds().high().y() > deckRiseM)
                .toList();
        paintCoats(tall, painting, deckRiseM, layer);
    }

    private void paintDeck(Painting painting, Target layer) {
        double heightM = painting.view.eyeM().y();
        layer.begin(Blend.OVER, Depth.IGNORE);
        deck.get(painting.view.variant(), painting.flash)
                .with(painting.inputs)
                .drawBand(heightM > Daylight.DECK_HEIGHT_M ? -1 : Earth.horizonSine(heightM) - 0.01, 1);
    }

    /** Draws the parts of some clouds that are more than {@code floorRiseM} above the eye. */
    private void paintCoats(List<Coat> coats, Painting painting, double floorRiseM, Target layer) {
        List<CloudTile> tiles = coats.stream().map(Coat::tile).toList();
        String variant = painting.view.variant();
        int done = 0;
        while (done < tiles.size()) {
            List<CloudAtlas.Slot> slots = CloudAtlas.pack(tiles.subList(done, tiles.size()));
            // Every variant binds the same textures in the same order, so they agree on the texture units.
            Map<String, Program> fed = new HashMap<>();
            atlas.fill(
                    slots,
                    tile -> drawField(
                            fed.computeIfAbsent(
                                    surfaceOf(tile.placed(), painting),
                                    surface -> field.get(variant, surface, painting.flash)
                                            .with(painting.inputs)),
                            tile,
                            painting));
            layer.begin(Blend.OVER, Depth.IGNORE);
            Program program =
                    atlas.feed(decode.get(variant).with(painting.inputs).set("floorRise", floorRiseM));
            for (CloudAtlas.Slot slot : slots) {
                Coat coat = coats.get(done++);
                decode(program.set("coat", coat.lateShare(), coat.late() ? 1 : 0), slot, painting);
            }
        }
    }

    /** Returns the variant of cloud_field.frag that a cloud needs. */
    private static String surfaceOf(PlacedCloud placed, Painting painting) {
        if (placed.cloud().shape().kind() == CloudKind.SHELF) {
            return "SHELF";
        }
        return placed.bounds().distanceTo(Vec3.ZERO) < closeRangeM(placed.cloud(), painting) ? "CLOSE" : Program.PLAIN;
    }

    private static double closeRangeM(Cloud cloud, Painting painting) {
        return cloud.shape().kind().cellM() * cloud.scale() / (CLOSE_TEXELS * painting.texelAngle);
    }

    private void drawField(Program program, CloudTile tile, Painting painting) {
        PlacedCloud placed = tile.placed();
        Cloud cloud = placed.cloud();
        double heightM = placed.bounds().high().y() - placed.baseM().y();
        within(program, tile)
                .set(
                        "unshaded",
                        painting.shade.sunlightOn(placed, 0.25),
                        painting.shade.sunlightOn(placed, 0.85),
                        heightM)
                .set(
                        "closeDetail",
                        closeRangeM(cloud, painting),
                        CLOSE_CELLS * cloud.shape().kind().cellM());
        meshes.draw(program, placed, CELL_TEXELS * painting.texelAngle * placed.rangeM());
    }

    /** Draws a tile into the layer. Its two octaves of edge noise are fixed to the cloud; range only blends them. */
    private static void decode(Program program, CloudAtlas.Slot slot, Painting painting) {
        CloudTile tile = slot.tile();
        Cloud cloud = tile.placed().cloud();
        double texelM = painting.texelAngle * tile.placed().rangeM();
        double finestM = cloud.shape().kind().cellM() * cloud.scale();
        double cellM = Scalars.clamp(CELL_TEXELS * texelM, 0.5 * finestM, cloud.radiusM() / 8);
        double octave = StrictMath.log(cellM / finestM) / StrictMath.log(2);
        double periodM = NOISE_CELLS * finestM * StrictMath.pow(2, Math.floor(octave));
        within(program, tile)
                .with(tile.placed())
                .set("slot", slot.x(), slot.y())
                .set(
                        "fraying",
                        periodM,
                        periodM / texelM,
                        Scalars.fract(octave),
                        tile.placed().presence(painting.detail.reach))
                .drawVertices(6 * (tile.width() / CloudTile.BLOCK) * (tile.height() / CloudTile.BLOCK));
    }

    private static Program within(Program program, CloudTile tile) {
        return program.set("tile", tile.corner().x(), tile.corner().z(), tile.width(), tile.height());
    }
}
