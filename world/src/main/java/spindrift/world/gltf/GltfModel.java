package spindrift.world.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import spindrift.engine.math.Box;
import spindrift.world.model.Asset;
import spindrift.world.model.Extent;
import spindrift.world.model.Joint;
import spindrift.world.model.Model;
import spindrift.world.model.Piece;

/** A user's model. Its controls are an animation's number and the time in seconds, or none for the model at rest. */
public final class GltfModel implements Model {
    /** In place of an animation's number, this plays them all at once. */
    public static final int EVERY_ANIMATION = -1;

    /** A script often places one model many times over. */
    private static final AtomicReference<SoftReference<GltfModel>> LATEST =
            new AtomicReference<>(new SoftReference<>(null));

    private final Asset asset;
    private final Skeleton skeleton;
    private final List<Clip> clips;
    private final List<Joint> rest;
    private final List<Piece> pieces;

    private GltfModel(Asset asset) {
        this.asset = asset;
        Source source = new Source(Bundle.of(asset));
        skeleton = new Skeleton(source);
        clips = IntStream.range(0, Source.listed(source.gltf.getAnimations()).size())
                .mapToObj(number -> Clip.read(source, number))
                .toList();
        rest = skeleton.joints(List.of(), 0);
        pieces = piecesOf(source);
        if (pieces.isEmpty()) {
            throw new Flaw("has no triangles to show. Export it with its meshes.");
        }
    }

    /** Of an asset that {@link GltfFile} made. */
    public static GltfModel of(Asset asset) {
        GltfModel model = Objects.requireNonNull(LATEST.get()).get();
        if (model == null || !model.asset.equals(asset)) {
            model = new GltfModel(asset);
            LATEST.set(new SoftReference<>(model));
        }
        return model;
    }

    private List<Piece> piecesOf(Source source) {
        var scenes = Source.listed(source.gltf.getScenes());
        List<Integer> tops = scenes.isEmpty()
                ? skeleton.roots()
                : Source.listed(scenes.get(Objects.requireNonNullElse(source.gltf.getScene(), 0))
                        .getNodes());
        Materials materials = new Materials(source);
        List<Piece> found = new ArrayList<>();
        for (int number : skeleton.under(tops)) {
            Node node = source.gltf.getNodes().get(number);
            if (node.getMesh() != null) {
                for (MeshPrimitive primitive :
                        source.gltf.getMeshes().get(node.getMesh()).getPrimitives()) {
                    boolean skinned =
                            node.getSkin() != null && primitive.getAttributes().containsKey("JOINTS_0");
                    int first = skinned ? skeleton.firstJointOf(node.getSkin()) : number;
                    int count = skinned
                            ? source.gltf
                                    .getSkins()
                                    .get(node.getSkin())
                                    .getJoints()
                                    .size()
                            : 0;
                    Joint joint = rest.get(first);
                    Primitive.Binding binding = new Primitive.Binding(
                            first, count, joint.x().cross(joint.y()).dot(joint.z()) < 0);
                    Primitive.read(source, primitive, materials.read(primitive.getMaterial()), binding)
                            .ifPresent(found::add);
                }
            }
        }
        return List.copyOf(found);
    }

    public Asset asset() {
        return asset;
    }

    /** In the order of their numbers. */
    public List<String> animations() {
        return clips.stream().map(Clip::name).toList();
    }

    /** Every one if no two move the same thing, as when Blender exports an action for each object. Otherwise the first. */
    public Optional<Integer> usualAnimation() {
        List<Clip.Moved> moved = clips.stream()
                .flatMap(clip -> clip.channels().keySet().stream())
                .toList();
        return moved.isEmpty()
                ? Optional.empty()
                : Optional.of(Set.copyOf(moved).size() == moved.size() ? EVERY_ANIMATION : 0);
    }

    /** At rest. */
    public Box bounds() {
        return new Extent(pieces).bentBy(rest);
    }

    @Override
    public List<Piece> pieces() {
        return pieces;
    }

    @Override
    public List<Joint> joints(List<Double> controls) {
        if (controls.isEmpty()) {
            return rest;
        }
        int number = controls.get(0).intValue();
        return skeleton.joints(number == EVERY_ANIMATION ? clips : List.of(clips.get(number)), controls.get(1));
    }
}
