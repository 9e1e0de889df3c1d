package spindrift.sky.render;

import java.util.Comparator;
import java.util.List;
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

    private static final String SHELF_VARIANT = "SHELF";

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
        boolean aboveDeck = view.eyeM().y() > Daylight.DECK_HEIGHT_M;
        layer.clear();
        if (!aboveDeck) {
            paintDeck(view, light, layer);
        }
        int done = 0;
        while (done < tiles.size()) {
            List<CloudAtlas.Slot> slots = CloudAtlas.pack(tiles.subList(done, tiles.size()));
            Uniforms inputs = view.and(light).and(program -> program.set("pictureTexels", texels));
            Program plain = field.get(view.variant()).with(inputs);
            atlas.fill(slots, tile -> {
                if (tile.placed().cloud().shape().kind() == CloudKind.SHELF) {
                    drawField(field.get(view.variant(), SHELF_VARIANT).with(inputs), tile, shade, texelAngle);
                    // Texture units are shared.
                    plain.with(inputs);
                } else {
                    drawField(plain, tile, shade, texelAngle);
                }
            });
            layer.begin(Blend.OVER, Depth.IGNORE);
            atlas.feed(decode.with(inputs));
            slots.forEach(slot -> decode(slot, texelAngle, detail));
            done += slots.size();
        }
        if (aboveDeck) {
            paintDeck(view, light, layer);
        }
    }

    private void drawField(Program program, CloudTile tile, CloudShade shade, double texelAngle) {
        PlacedCloud placed = tile.placed();
        double heightM = placed.bounds().high().y() - placed.baseM().y();
        within(program, tile).set("unshaded", shade.sunlightOn(placed, 0.25), shade.sunlightOn(placed, 0.85), heightM);
        meshes.draw(program, placed, CELL_TEXELS * texelAngle * placed.rangeM());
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
