package spindrift.farm.client;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.ForwardingClientCall;
import io.grpc.ForwardingClientCallListener;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A gRPC interceptor that reports each poll that the server refuses. Temporal's SDK would silently poll again. */
final class RefusedPollInterceptor implements ClientInterceptor {
    /** The status codes of a poll that was answered, abandoned or cut off. */
    private static final Set<Status.Code> NO_REFUSAL =
            Set.of(Status.Code.OK, Status.Code.CANCELLED, Status.Code.DEADLINE_EXCEEDED, Status.Code.UNAVAILABLE);

    private final List<Consumer<Status>> listeners = new CopyOnWriteArrayList<>();

    void add(Consumer<Status> listener) {
        listeners.add(listener);
    }

    @Override
    public <Q, A> ClientCall<Q, A> interceptCall(MethodDescriptor<Q, A> method, CallOptions options, Channel next) {
        ClientCall<Q, A> call = next.newCall(method, options);
        if (!method.getFullMethodName().matches(".*/Poll\\w+TaskQueue")) {
            return call;
        }
        return new ForwardingClientCall.SimpleForwardingClientCall<>(call) {
            @Override
            public void start(Listener<A> reply, Metadata headers) {
                super.start(watched(reply), headers);
            }
        };
    }

    private <A> ClientCall.Listener<A> watched(ClientCall.Listener<A> reply) {
        return new ForwardingClientCallListener.SimpleForwardingClientCallListener<>(reply) {
            @Override
            public void onClose(Status status, Metadata trailers) {
                if (!NO_REFUSAL.contains(status.getCode())) {
                    listeners.forEach(listener -> listener.accept(status));
                }
                super.onClose(status, trailers);
            }
        };
    }
}
