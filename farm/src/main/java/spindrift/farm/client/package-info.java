/** The way to a farm's Temporal server, and what a user asks of it: to submit, watch and cancel jobs.
 * No secret is kept here beyond the connection, and none reaches a message or a file. */
@NullMarked
package spindrift.farm.client;

import org.jspecify.annotations.NullMarked;
