/**
 * The client side of a farm: connecting to its Temporal server, and submitting, watching and cancelling jobs. Secrets
 * stay in the connection, and never reach a message or a file.
 */
@NullMarked
package spindrift.farm.client;

import org.jspecify.annotations.NullMarked;
