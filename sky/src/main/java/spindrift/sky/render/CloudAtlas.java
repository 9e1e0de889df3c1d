package spindrift.sky.render;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Variants;

/**
 * An atlas with one tile per cloud, which holds its thickness (back faces minus front faces) and its light (a weighted
 * mean). Both are sums, so the order of triangles does not matter.
 */
final class CloudAtlas {
    private static final Variants RESOLVE = Variants.screen("sky/cloud_resolve.frag");
    private static final Variants BLUR = Variants.screen("sky/cloud_blur.frag");

    /** The longest side of an image, in atlas texels, before a keyframe adds its margins. */
    static final int MAX_IMAGE_TEXELS = 1472;

    /** Room for a tile's overscan and padding. */
    private static final int SPARE_TEXELS = 80;

    /** A smaller atlas would be filled too many times. */
    private static final int MIN_SIDE = 800;

    private static final int DOWNSAMPLE = 4;
    /** Rows past the last tile that the blurs read, and that must be cleared. */
    private static final int PADDING_ROWS = 16;

    /** A tile's place in the atlas. */
    record AtlasSlot(CloudTile tile, int x, int y) {}

    private final int width;
    private final int height;
    private final Target sums;
    private final Target sharp;
    private final Target downsampled;
    private final Target blurred;

    CloudAtlas(GlScope scope, FrameSize size) {
        width = size.width();
        height = size.height();
        sums = pair(scope, Format.RGBA32F, 1);
        sharp = pair(scope, Format.RGBA16F, 1);
        downsampled = pair(scope, Format.RGBA16F, DOWNSAMPLE);
        blurred = pair(scope, Format.RGBA16F, DOWNSAMPLE);
    }

    /** Returns the size of an atlas that holds any one tile of an image, given the image's size in texels. */
    static FrameSize sizeFor(Vec2 imageTexels) {
        return new FrameSize(sideFor(imageTexels.x()), sideFor(imageTexels.z()));
    }

    private static int sideFor(double imageTexels) {
        return Math.max(MIN_SIDE, (int) Math.ceil(imageTexels / SPARE_TEXELS + 1) * SPARE_TEXELS);
    }

    private Target pair(GlScope scope, Format format, int downsample) {
        return Target.of(scope, width / downsample, height / downsample, format, format);
    }

    /** Packs as many of the leading tiles as fit at once, which is at least one. */
    List<AtlasSlot> pack(List<CloudTile> tiles) {
        int count = tiles.size();
        List<AtlasSlot> slots = shelve(tiles);
        while (rows(slots) > height) {
            count = count * 3 / 4;
            slots = shelve(tiles.subList(0, count));
        }
        return slots;
    }

    private List<AtlasSlot> shelve(List<CloudTile> tiles) {
        List<Integer> tallestFirst = IntStream.range(0, tiles.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -tiles.get(i).height()))
                .toList();
        AtlasSlot[] slots = new AtlasSlot[tiles.size()];
        int x = width;
        int y = 0;
        int nextShelf = 0;
        for (int i : tallestFirst) {
            CloudTile tile = tiles.get(i);
            if (x + tile.width() > width) {
                x = 0;
                y = nextShelf;
                nextShelf += tile.height();
            }
            slots[i] = new AtlasSlot(tile, x, y);
            x += tile.width();
        }
        return List.of(slots);
    }

    private static int rows(List<AtlasSlot> slots) {
        IntStream tops = slots.stream().mapToInt(slot -> slot.y + slot.tile.height());
        return tops.max().orElse(0) + PADDING_ROWS;
    }

    /** Draws each tile into its slot, and resolves the sums into sharp and blurred textures. */
    void fill(List<AtlasSlot> slots, Consumer<CloudTile> draw) {
        int rows = rows(slots);
        new Scissor(0, 0, width, rows).clip(sums::clear);
        sums.begin(Blend.ADD, Depth.IGNORE);
        for (AtlasSlot slot : slots) {
            sums.setViewport(slot.x, slot.y, slot.tile.width(), slot.tile.height());
            draw.accept(slot.tile);
        }
        pass(RESOLVE.get(), sums, sharp, rows);
        BLUR.get().set("texelSize", (double) DOWNSAMPLE / width, (double) DOWNSAMPLE / height);
        pass(BLUR.get().set("reach", 0.25), sharp, downsampled, rows / DOWNSAMPLE);
        pass(BLUR.get().set("reach", 0.6), downsampled, blurred, rows / DOWNSAMPLE - 2);
    }

    private static void pass(Program program, Target from, Target to, int rows) {
        to.begin(Blend.REPLACE, Depth.IGNORE);
        to.setViewport(0, 0, to.texture().width(), rows);
        program.set("light", from.texture(0)).set("edge", from.texture(1)).drawScreen();
    }

    Program bind(Program decode) {
        return bindBlurred(decode).set("sharpLight", sharp.texture(0));
    }

    Program bindBlurred(Program program) {
        return program.set("blurredLight", blurred.texture(0))
                .set("blurredEdge", blurred.texture(1))
                .set("atlasTexel", 1.0 / width, 1.0 / height);
    }
}
