package spindrift.actors.gltf;

import com.google.common.cache.Cache;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.SkinnedBounds;
import spindrift.actors.model.Submesh;
import spindrift.core.asset.Asset;
import spindrift.core.cache.Caches;
import spindrift.core.math.Box;

/**
 * A user's model. Its controls are an animation's number, the time in seconds, and a 0 if the animation does not loop.
 * With none, it is at rest.
 */
public final class GltfModel implements Model {
    /** The animation index that plays all animations at once. */
    public static final int EVERY_ANIMATION = -1;

    /** The model that was decoded last. The renderer often asks next for the one that the script has just read. */
    private static final Cache<String, GltfModel> LATEST =
            Caches.lru(1).softValues().build();

    private static final Function<Asset, Box> BOUNDS =
            Caches.memoizeWeakly(asset -> of(asset).bounds());

    /** The id of the model that an asset decodes to. */
    private record AssetModelId(Asset asset) implements ModelId {
        @Override
        public Model build() {
            return of(asset);
        }

        @Override
        public Record canonicalForm() {
            return new HashedModelId("ASSET", Optional.of(asset));
        }
    }

    private final Asset asset;
    private final Skeleton skeleton;
    private final List<AnimationClip> clips;
    private final MorphWeights weights;
    private final List<Joint> rest;
    private final List<Submesh> submeshes;
    private final List<Submesh> measured;
    private final Optional<String> warning;

    /** Decodes a model. {@code asset} is read last, when it is known which of the model's files are used. */
    private GltfModel(GltfSource source, Supplier<Asset> asset) {
        GltfExtensions.checkForModel(source.gltf, source.unused);
        skeleton = new Skeleton(source, source.gltf.skins());
        clips = AnimationClip.readAll(source);
        weights = new MorphWeights(source, clips);
        List<Integer> nodes = DrawnScene.nodesOf(source, skeleton);
        boolean hasLights = !new GltfLights(source, skeleton, nodes).isEmpty();
        SceneMeshes meshes = new SceneMeshes(source, skeleton, weights, nodes);
        submeshes = meshes.submeshes();
        measured = meshes.measured();
        rest = skeleton.joints(Skeleton.Animated.AT_REST);
        warning = submeshes.isEmpty() && !hasLights
                ? Optional.of("shows no triangles, so nothing is drawn."
                        + source.unused.warning().map(rest -> " It " + rest).orElse(""))
                : source.unused.warning();
        this.asset = asset.get();
    }

    static GltfModel decode(GltfSource source, Supplier<Asset> asset) {
        GltfModel model = new GltfModel(source, asset);
        LATEST.put(model.asset.digest(), model);
        return model;
    }

    /** Returns the id under which the renderer decodes an asset that {@link GltfFile} made. */
    public static ModelId idOf(Asset asset) {
        return new AssetModelId(asset);
    }

    /** Decodes an asset that {@link GltfFile} made. */
    public static GltfModel of(Asset asset) {
        GltfModel model = LATEST.getIfPresent(asset.digest());
        if (model != null) {
            return model;
        }
        return decode(new GltfSource(GltfBundle.of(asset)), () -> asset);
    }

    /** Returns an asset's {@link #bounds}, and decodes it only if they are not yet known. */
    public static Box boundsOf(Asset asset) {
        return BOUNDS.apply(asset);
    }

    /** Returns a warning of what is not drawn, to complete a sentence that starts with the model's name. */
    public Optional<String> warning() {
        return warning;
    }

    public Asset asset() {
        return asset;
    }

    /** Returns the animations' names, in index order. */
    public List<String> animations() {
        return clips.stream().map(AnimationClip::name).toList();
    }

    /** Returns all animations if none share a property, as when Blender exports one per object, else the first. */
    public Optional<Integer> defaultAnimation() {
        List<AnimationClip.NodeProperty> moved = clips.stream()
                .flatMap(clip -> clip.channels().keySet().stream())
                .toList();
        return moved.isEmpty()
                ? Optional.empty()
                : Optional.of(Set.copyOf(moved).size() == moved.size() ? EVERY_ANIMATION : 0);
    }

    /** Returns the bounds by which it is fitted to a length, in the rest pose and with no morph targets. */
    public Box bounds() {
        return new SkinnedBounds(measured).posedBy(rest);
    }

    @Override
    public List<Submesh> submeshes() {
        return submeshes;
    }

    @Override
    public List<Joint> joints(List<Double> controls) {
        if (controls.isEmpty()) {
            return rest;
        }
        return skeleton.joints(AnimationClip.animated(clips, controls));
    }

    @Override
    public float[] morphWeights(List<Double> controls) {
        return weights.at(AnimationClip.animated(clips, controls));
    }
}
