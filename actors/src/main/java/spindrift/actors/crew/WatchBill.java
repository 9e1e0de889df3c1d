package spindrift.actors.crew;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Trade;
import spindrift.core.math.Vec3;

/** Gives each hand of a decked ship one post for the whole scene, by trade. A hand with no post is below. */
final class WatchBill {
    /** The least distance between two posts. */
    private static final double ELBOW_ROOM_M = 0.55;

    private static final double WALK_MARGIN_M = 0.3;

    /** The scales below which a life-size person does not fit at the wheel or in a gangway, and on the deck at all. */
    private static final double LEAST_WORKING_SCALE = 0.8;

    private static final double LEAST_SCALE = 0.25;

    /** The times at which the guns are read, to find the side that fights first. */
    private static final List<Double> ENGAGEMENT_S = List.of(8.0, 30.0);

    private final DeckSpace deck;
    private final List<Hand> crew;
    private final SortedMap<Integer, Post> posts = new TreeMap<>();

    private WatchBill(DeckSpace deck, List<Hand> crew) {
        this.deck = deck;
        this.crew = crew;
    }

    /** Returns the posts by index in the crew, given the crew at the scene's start. */
    static SortedMap<Integer, Post> of(DeckSpace deck, List<Hand> crew) {
        WatchBill bill = new WatchBill(deck, crew);
        if (deck.scale >= LEAST_SCALE) {
            bill.fill();
        }
        return bill.posts;
    }

    private void fill() {
        DeckPlan.CrewStations stations = deck.stations;
        boolean roomy = deck.scale >= LEAST_WORKING_SCALE;
        List<Post> watches = stations.standing().stream()
                .map(station -> watch(station, false))
                .toList();
        List<Post> walks = stations.walksM().stream()
                .filter(walk -> roomy)
                .<Post>map(walk -> new DeckPosts.Rounds(shortened(walk)))
                .toList();
        List<Post> ropes = stations.hauling().stream()
                .filter(station -> roomy)
                .<Post>map(station -> new DeckPosts.RopeWork(station.atM().times(deck.scale), station.facingDeg()))
                .toList();
        assign(stations.standing().stream().limit(1).map(station -> watch(station, true)), Trade.CAPTAIN);
        assign(
                stations.helm().filter(station -> roomy).map(station -> new DeckPosts.Wheel(deck, station)).stream(),
                Trade.HELMSMAN);
        assign(Stream.concat(walks.stream(), watches.stream()), Trade.SURGEON, Trade.CARPENTER);
        assign(gunPosts(), Trade.GUNNER, Trade.DECKHAND);
        Stream<Post> rest = IntStream.range(0, ropes.size() + watches.size() + walks.size())
                .boxed()
                .flatMap(turn -> Stream.of(ropes, watches, walks)
                        .flatMap(list -> list.stream().skip(turn).limit(1)));
        assign(rest, Trade.values());
        assign(
                guns().filter(GunPlace::hasRoomBeside).map(gun -> new GunPosts.TackleHand(gun, -1)),
                Trade.GUNNER,
                Trade.DECKHAND);
    }

    /** Returns a walk in metres. It stops short at each end, since the breech of a trained gun may swing that far. */
    private List<Vec3> shortened(List<Vec3> walk) {
        List<Vec3> pathM = new ArrayList<>(Lists.transform(walk, point -> point.times(deck.scale)));
        for (List<Vec3> fromEnd : List.of(pathM, Lists.reverse(pathM))) {
            double share = WALK_MARGIN_M / fromEnd.get(0).distanceTo(fromEnd.get(1));
            fromEnd.set(0, fromEnd.get(0).mix(fromEnd.get(1), Math.min(share, 0.3)));
        }
        return pathM;
    }

    private Post watch(DeckPlan.CrewStation station, boolean commanding) {
        return new DeckPosts.Lookout(station.atM().times(deck.scale), station.facingDeg(), commanding);
    }

    /** Returns two posts for each gun. The side that fights first is manned first. */
    private Stream<Post> gunPosts() {
        int engaged = engagedSide();
        Stream<Post> loaders = guns().filter(GunPlace::hasRoomBeside).map(GunPosts.RammerHand::new);
        Stream<Post> tackles = guns().filter(GunPlace::hasRoomBeside).map(gun -> new GunPosts.TackleHand(gun, 1));
        Stream<Post> layers = guns().map(GunPosts.GunLayer::new)
                .filter(post -> post.placeM().x() * post.gun().side() > 1)
                .map(Post.class::cast);
        return Stream.of(loaders, tackles, layers)
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(post -> post.placeM().x() * engaged < 0));
    }

    /** Returns the guns from the bow, with each starboard one before the one across from it. */
    private Stream<GunPlace> guns() {
        int perSide = deck.guns.placesM().size();
        return IntStream.range(0, 2 * perSide).mapToObj(turn -> new GunPlace(deck, turn / 2 + turn % 2 * perSide));
    }

    /** Returns 1 if only the starboard guns fire early in the scene, -1 if only the port guns do, and otherwise 0. */
    private int engagedSide() {
        for (double timeS : ENGAGEMENT_S) {
            int[] sides = guns().filter(gun -> gun.stateAt(timeS).firedS().isPresent())
                    .mapToInt(GunPlace::side)
                    .distinct()
                    .toArray();
            if (sides.length > 0) {
                return Arrays.stream(sides).sum();
            }
        }
        return 0;
    }

    /** Gives posts that are not taken to hands of some trades, in the order of the trades and then of the crew. */
    private void assign(Stream<? extends Post> offered, Trade... trades) {
        Iterator<Integer> free = Stream.of(trades)
                .flatMap(trade -> IntStream.range(0, crew.size())
                        .filter(hand -> crew.get(hand).trade() == trade)
                        .boxed())
                .filter(hand -> crew.get(hand).alive() && !posts.containsKey(hand))
                .toList()
                .iterator();
        for (Post post : offered.toList()) {
            if (free.hasNext()
                    && posts.values().stream()
                            .allMatch(taken -> taken.placeM().distanceTo(post.placeM()) > ELBOW_ROOM_M)) {
                posts.put(free.next(), post);
            }
        }
    }
}
