package spindrift.sky.render;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.Daylight;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudKind;

/** Paints the clouds that one kind of view sees into a layer of premultiplied colour. */
final class CloudPainter {
    /** A mesh's cells, in the atlas's texels. */
    private static final double CELL_TEXELS = 4;
    /** The period of the edges' noise, in cells. */
    private static final double NOISE_CELLS = 33;

    private static final double NO_FLOOR_M = -1e6;
 
    /** A mesh whose finest cells span more texels than this is given finer billows, with a period of so many cells. */
    private static final double CLOSE_TEXELS = 6;

    private static final double CLOSE_CELLS = 20;

    private final CloudMeshes meshes;
    private final CloudAtlas atlas;
    private final Variants field;
    private final Program decode;
    private final Program deck;

    CloudPainter(GlScope scope, String variant, CloudMeshes meshes, CloudAtlas atlas) {
        this.meshes = meshes;
        this.atlas = atlas;
        field = new Variants(scope, "sky/cloud_field.vert", "sky/cloud_field.frag");
        decode = new Program(scope, variant, "sky/cloud_decode.vert", "sky/cloud_decode.frag");
        deck = new Program(scope, variant, "engine/band.vert", "sky/deck.frag");
    }

    /**
     * How much work a painting gets.
     *
     * @param texels along the picture's longer side in the atlas
     * @param reach the share of each kind's reach that is drawn
     */
    record Detail(int texels, double reach) {}

    private record Painting(View view, Uniforms inputs, CloudShade shade, double texelAngle, Detail detail) {}

 /** {@code light} holds the uniforms of every cloud shader. */
    void paint(View view, List<Cloud> clouds, Vec3 sun, Uniforms light, Detail detail, Target layer) {
        FrameSize size = view.size();
        double texelsPerPixel = (double) detail.texels / Math.max(size.width(), size.height());
        Vec2 texels = new Vec2(size.width(), size.height()).times(texelsPerPixel);
        double texelAngle = view.pixelAngle() / texelsPerPixel;
        List<PlacedCloud> all =
                clouds.stream().map(cloud -> meshes.place(cloud, view.eyeM())).toList();
        CloudShade shade = new CloudShade(all, sun);
        List<CloudTile> tiles = all.stream()
                .filter(placed -> placed.presence(detail.reach) > 0)
                .flatMap(placed -> CloudTile.of(placed, view, texels).stream())
                .sorted(Comparator.comparing(tile -> tile.placed().cloud(), Cloud.backToFront(view.eyeM())))
                .toList();
        Painting painting = new Painting(view, view.and(light).and(program -> program.set("pictureTexels", texels)), shade, texelAngle, detail);
        double deckRiseM = Daylight.DECK_HEIGHT_M - view.eyeM().y();
        layer.clear();
        if (deckRiseM >= 0) {
            paintDeck(view, light, layer);
            paintTiles(tiles, painting, NO_FLOOR_M, layer);
        } else {
            paintTiles(tiles, painting, NO_FLOOR_M, layer);
            paintDeck(view, light, layer);
            // Storms stand up through the sheet.
            paintTiles(
                    tiles.stream().filter(tile -> tile.placed().bounds().high().y() > deckRiseM).toList(),
                    painting,
                    deckRiseM,
                    layer);
        }
    }

    /** Paints the parts of some clouds that lie higher than {@code floorRiseM} above the eye. */
    private void paintTiles(List<CloudTile> tiles, Painting painting, double floorRiseM, Target layer) {
        int done = 0;
        while (done < tiles.size()) {
            List<CloudAtlas.Slot> slots = CloudAtlas.pack(tiles.subList(done, tiles.size()));
            // Every variant is fed the same textures in the same order, so they agree about the units.
            Map<String, Program> fed = new HashMap<>();
            atlas.fill(slots, tile -> drawField(
                    fed.computeIfAbsent(
                            surfaceOf(tile.placed(), painting),
                            surface -> field.get(painting.view.variant(), surface).with(painting.inputs)),
                    tile,
                    painting));
            layer.begin(Blend.OVER, Depth.IGNORE);
            atlas.feed(decode.with(painting.inputs).set("floorRise", floorRiseM));
            slots.forEach(slot -> decode(slot, painting.texelAngle, painting.detail));
            done += slots.size();
        }
    }

    /** The variant of cloud_field.frag that a cloud needs. */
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
 CloudShade shade = painting.shade;
        double heightM = placed.bounds().high().y() - placed.baseM().y();
        within(program, tile).set("unshaded", shade.sunlightOn(placed, 0.25), shade.sunlightOn(placed, 0.85), heightM);
        Cloud cloud = placed.cloud();
 program.set("closeDetail", closeRangeM(cloud, painting), CLOSE_CELLS * cloud.shape().kind().cellM());
 meshes.draw(program, placed, CELL_TEXELS * painting.texelAngle * placed.rangeM());
    }

    private void paintDeck(View view, Uniforms light, Target layer) {
        layer.begin(Blend.OVER, Depth.IGNORE);
        double lowestSine = view.eyeM().y() > Daylight.DECK_HEIGHT_M
                ? -1
                : Earth.horizonSine(view.eyeM().y()) - 0.01;
        deck.with(view).with(light).drawBand(lowestSine, 1);
    }

    /** The edges take two octaves of noise that are fixed to the cloud, and range only shifts the weight between them. */
    private void decode(CloudAtlas.Slot slot, double texelAngle, Detail detail) {
        CloudTile tile = slot.tile();
        Cloud cloud = tile.placed().cloud();
        double texelM = texelAngle * tile.placed().rangeM();
        double finestM = cloud.shape().kind().cellM() * cloud.scale();
        double cellM = Scalars.clamp(CELL_TEXELS * texelM, 0.5 * finestM, cloud.radiusM() / 8);
        double octave = StrictMath.log(cellM / finestM) / StrictMath.log(2);
        double periodM = NOISE_CELLS * finestM * StrictMath.pow(2, Math.floor(octave));
        within(decode, tile)
                .with(tile.placed())
                .set("slot", slot.x(), slot.y())
                .set(
                        "fraying",
                        periodM,
                        periodM / texelM,
                        Scalars.fract(octave),
                        tile.placed().presence(detail.reach))
                .drawVertices(6 * (tile.width() / CloudTile.BLOCK) * (tile.height() / CloudTile.BLOCK));
    }

    private static Program within(Program program, CloudTile tile) {
        return program.set("tile", tile.corner().x(), tile.corner().z(), tile.width(), tile.height());
    }
}
