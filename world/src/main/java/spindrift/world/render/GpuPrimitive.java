package spindrift.world.render;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.model.MorphTargets;
import spindrift.actors.model.SkinnedBounds;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.TextureImage;
import spindrift.actors.model.TextureSampling;
import spindrift.core.math.Box;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Uniforms;

/** One submesh on the device, with its material, and the uniforms of skinning.glsl that its instances share. */
final class GpuPrimitive implements Uniforms {
    /** The opacity from which a point is drawn with the opaque surfaces. */
    static final double SOLID_OPACITY = 0.99;

    /** The opacity from which a point casts a shadow, is reflected in the sea, and shows in a ghost. */
    static final double HALF_OPACITY = 0.5;

    /** The location of the first map's texture coordinates. */
    private static final int FIRST_UV = 8;

    final GpuMaterial material;

    private final Submesh submesh;
    private final Mesh mesh;
    private final Supplier<SkinnedBounds> extent;
    private final List<String> variants = new ArrayList<>();
    private final List<Uniforms> deformers = new ArrayList<>();

    GpuPrimitive(GlScope scope, ModelUploads uploads, Submesh submesh) {
        this.submesh = submesh;
        material = new GpuMaterial(
                uploads, submesh.material(), submesh.extras().tangents().isPresent());
        extent = Suppliers.memoize(() -> new SkinnedBounds(List.of(submesh)))::get;
        mesh = new Mesh(scope, submesh.mesh().indices())
                .floats(0, 3, uploads.buffer(submesh.mesh().positions()))
                .floats(1, 3, uploads.buffer(submesh.normals()))
                .floats(3, 4, uploads.buffer(submesh.colours()))
                .floats(4, 4, uploads.buffer(firstSet(submesh.joints())))
                .floats(5, 4, uploads.buffer(firstSet(submesh.weights())));
        if (submesh.material().wire()) {
            // A wire's u is its radius.
            mesh.floats(7, 2, uploads.buffer(submesh.uvs()));
        }
        // An attribute with no buffer is 0.
        submesh.extras().tangents().ifPresent(tangents -> mesh.floats(2, 4, uploads.buffer(tangents)));
        submesh.extras().transparencies().ifPresent(levels -> mesh.floats(6, 1, uploads.buffer(levels)));
        int location = FIRST_UV;
        for (Optional<TextureImage> image : material.images()) {
            if (image.isPresent()) {
                TextureSampling sampling = image.get().sampling();
                mesh.floats(location, 2, uploads.uvBuffer(submesh.uvSet(sampling.uvSet()), sampling));
            }
            location++;
        }
        submesh.morphTargets().ifPresent(targets -> addMorphTargets(scope, uploads, targets));
        if (submesh.jointsPerVertex() > 4) {
            addMoreJoints(scope);
        }
    }

    /** Returns the first four of each vertex's joints or weights. */
    private float[] firstSet(float[] all) {
        int slots = submesh.jointsPerVertex();
        if (slots == 4) {
            return all;
        }
        float[] first = new float[4 * submesh.mesh().vertexCount()];
        for (int vertex = 0; 4 * vertex < first.length; vertex++) {
            System.arraycopy(all, slots * vertex, first, 4 * vertex, 4);
        }
        return first;
    }

    private void addMorphTargets(GlScope scope, ModelUploads uploads, MorphTargets targets) {
        TexelBuffer offsets = new TexelBuffer(scope, Format.RGBA32F, uploads.buffer(targets.offsets()));
        variants.add("MORPH_TARGETS");
        deformers.add(program -> program.set("morphOffsets", offsets)
                .setInt("morphSize", targets.count(), submesh.mesh().vertexCount())
                .setInt("firstPartWeight", targets.firstWeight()));
    }

    private void addMoreJoints(GlScope scope) {
        int sets = submesh.jointsPerVertex() / 4 - 1;
        float[] texels = new float[8 * sets * submesh.mesh().vertexCount()];
        for (int pair = 0; 8 * pair < texels.length; pair++) {
            int from = 4 * (pair + pair / sets + 1);
            System.arraycopy(submesh.joints(), from, texels, 8 * pair, 4);
            System.arraycopy(submesh.weights(), from, texels, 8 * pair + 4, 4);
        }
        TexelBuffer more = new TexelBuffer(scope, Format.RGBA32F).replace(texels);
        variants.add("MORE_JOINTS");
        deformers.add(program -> program.set("moreJoints", more).setInt("moreJointSets", sets));
    }

    String vertexVariant() {
        return String.join(" ", variants);
    }

    boolean isWire() {
        return material.source.wire();
    }

    boolean isSeeThrough() {
        return !isWire() && material.source.transparency().isSeeThrough();
    }

    /** Returns whether any point of it can be this opaque. */
    boolean hasOpacityOfAtLeast(double opacity) {
        return material.source.maxOpacity() >= opacity;
    }

    /** Returns its eye-relative bounds in an instance. */
    Box boundsIn(PlacedInstance placed) {
        return extent.get().posedBy(placed.joints(), placed.morphWeights());
    }

    @Override
    public void applyTo(Program program) {
        program.with(material);
        deformers.forEach(program::with);
    }

    /** Draws it for an instance. If its material is one-sided, only {@code facing} is drawn. */
    void draw(Program program, PlacedInstance placed, Facing facing) {
        if (material.source.twoSided()) {
            drawBothSides(program, placed);
        } else {
            drawSide(program, placed, facing);
        }
    }

    void drawBothSides(Program program, PlacedInstance placed) {
        bind(program, placed).drawInstances(mesh, submesh.copies());
    }

    void drawSide(Program program, PlacedInstance placed, Facing facing) {
        bind(program, placed).drawInstances(mesh, submesh.copies(), isInsideOut(placed) ? facing.opposite() : facing);
    }

    private Program bind(Program program, PlacedInstance placed) {
        return program.with(placed).set("frontSide", isInsideOut(placed) ? -1 : 1);
    }

    /** Returns whether an animation has mirrored it, so that its triangles are wound the wrong way. */
    private boolean isInsideOut(PlacedInstance placed) {
        return submesh.rigid()
                .filter(rigid -> placed.joints().get(rigid.first()).mirrors() != rigid.mirrored())
                .isPresent();
    }
}
