package spindrift.farm.client;

import io.temporal.api.enums.v1.DescribeTaskQueueMode;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.PollerInfo;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.digest.Digest;
import spindrift.farm.client.FarmClient.ListedNode;
import spindrift.farm.job.JobJson;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;

/**
 * Lists a namespace's workers, of every release. Temporal records the identity of each poller of a queue, but may limit
 * it to 255 bytes. So a node splits its description into parts, and polls one empty queue under each part.
 */
public final class NodeRegistry {
    /** The first release's workflow queue. Its workers poll it with their whole description as their identity. */
    private static final String FIRST_QUEUE = "spindrift";

    private static final int PART_BYTES = 220;

    /** Matches an identity: a hash of the whole entry, its number of parts, and one part. */
    private static final Pattern IDENTITY = Pattern.compile("(?s)(\\p{XDigit}{16}) (\\d{1,2}) (.*)");

    /** How long a node stays listed. An idle worker polls about once a minute, and the server remembers it for five. */
    private static final Duration EXPIRY = Duration.ofSeconds(75);

    private record RegisteredNode(NodeInfo node, String queue) {}

    private record Parts(int count, int found, String text, Instant at) {
        Parts plus(Parts next) {
            return new Parts(count, found + 1, text + next.text, at.isAfter(next.at) ? at : next.at);
        }
    }

    private NodeRegistry() {}

    public static String queue(int part) {
        return "spindrift-nodes-" + part;
    }

    /** Returns the identity under which a node of this release polls each {@link #queue}. */
    public static List<String> identities(NodeInfo node) {
        RegisteredNode entry = new RegisteredNode(node, JobWorkflow.QUEUE);
        List<String> parts = new ArrayList<>();
        for (String rest = JobJson.text(entry); !rest.isEmpty(); ) {
            String part = truncate(rest);
            parts.add(part);
            rest = rest.substring(part.length());
        }
        String head = Digest.of(entry).substring(0, 16) + " " + parts.size() + " ";
        return parts.stream().map(part -> head + part).toList();
    }

    /** Returns the longest prefix of a text that is sure to fit in an identity. */
    public static String truncate(String text) {
        ByteBuffer bytes = ByteBuffer.allocate(PART_BYTES);
        CharBuffer letters = CharBuffer.wrap(text);
        StandardCharsets.UTF_8.newEncoder().encode(letters, bytes, true);
        return text.substring(0, letters.position());
    }

    static List<ListedNode> read(TemporalServer server) {
        Map<String, Parts> entries = new HashMap<>();
        for (int part = 0, queues = 1; part < queues; part++) {
            for (Map.Entry<String, Instant> poller :
                    pollers(server, queue(part)).entrySet()) {
                Matcher identity = IDENTITY.matcher(poller.getKey());
                if (identity.matches()) {
                    int count = Integer.parseInt(identity.group(2));
                    queues = Math.max(queues, count);
                    entries.merge(
                            identity.group(1), new Parts(count, 1, identity.group(3), poller.getValue()), Parts::plus);
                }
            }
        }
        Stream<ListedNode> current = entries.values().stream()
                .filter(parts -> parts.found == parts.count)
                .flatMap(parts -> JobJson.parse(parts.text, RegisteredNode.class).stream()
                        .map(entry -> new ListedNode(entry.node, entry.queue, parts.at)));
        Stream<ListedNode> first = pollers(server, FIRST_QUEUE).entrySet().stream()
                .flatMap(poller -> JobJson.parse(poller.getKey(), NodeInfo.class).stream()
                        .map(node -> new ListedNode(node, FIRST_QUEUE, poller.getValue())));
        return Stream.concat(current, first)
                .filter(listed -> listed.lastSeen().isAfter(Instant.now().minus(EXPIRY)))
                .sorted(Comparator.comparing(listed -> listed.node().name()))
                .toList();
    }

    /** Returns the time of each identity's latest poll. */
    @SuppressWarnings("deprecation") // Only the enhanced mode reports the pollers of all of a queue's partitions.
    private static Map<String, Instant> pollers(TemporalServer server, String queue) {
        DescribeTaskQueueRequest request = DescribeTaskQueueRequest.newBuilder()
                .setNamespace(server.namespace())
                .setTaskQueue(TaskQueue.newBuilder().setName(queue))
                .setApiMode(DescribeTaskQueueMode.DESCRIBE_TASK_QUEUE_MODE_ENHANCED)
                .addTaskQueueTypes(TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY)
                .setReportPollers(true)
                .build();
        return server.call(service -> service.describeTaskQueue(request)).getVersionsInfoMap().values().stream()
                .flatMap(version -> version.getTypesInfoMap().values().stream())
                .flatMap(type -> type.getPollersList().stream())
                .collect(Collectors.toMap(
                        PollerInfo::getIdentity,
                        poller -> FarmClient.instantOf(poller.getLastAccessTime()),
                        BinaryOperator.maxBy(Comparator.<Instant>naturalOrder())));
    }
}
