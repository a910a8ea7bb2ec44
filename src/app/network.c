#include "app/network.h"

#include "net/wire.h"

#include <stdio.h>

/* A map's solids take the first ids, and its bodies the next. Only bodies may be followed. */
static vt_focus_subject classify_subject(void *context, vt_id subject)
{
    const map *level = ((const network *)context)->level;
    if (subject == VT_GROUND_ID || subject <= level->solid_count)
        return VT_FOCUS_SUBJECT_FORBIDDEN;
    return subject <= level->solid_count + level->body_count ? VT_FOCUS_SUBJECT_ALLOWED
                                                             : VT_FOCUS_SUBJECT_UNKNOWN;
}

static void log_line(void *stream, const char *line)
{
    fprintf(stream, "%s\n", line);
}

exit_status network_open(network *self, const options *opts, vt_error *error)
{
    bool serves = opts->host || opts->verb == VERB_SERVE;
    bool joins = opts->host || opts->join;
    if (!serves && !joins)
        return STATUS_FINE;
    if (!net_address_parse(opts->join ? opts->join : opts->bind, opts->port, &self->address,
                           error)) {
        vt_error_prepend(error, "%s: ", opts->join ? "--join" : "--bind");
        return STATUS_BAD_INPUT;
    }
    if (opts->join && self->address.port == 0) {
        vt_error_set(error, "--join needs the server's port, which is never 0");
        return STATUS_BAD_INPUT;
    }
    if (!wire_set_code(&(wire_message){0}, opts->code, error))
        return STATUS_BAD_INPUT;
    if (serves) {
        net_server_setup setup = {self->address, opts->code, vt_focus_policy_defaults(), log_line,
                                  stderr};
        setup.policy.classify = classify_subject;
        setup.policy.context = self;
        self->server = net_server_open(&setup, error);
        if (!self->server)
            return STATUS_UNAVAILABLE;
        self->address = net_server_address(self->server);
    }
    if (joins)
        self->client = net_client_open(net_address_from_here(self->address), opts->code, error);
    return joins && !self->client ? STATUS_UNAVAILABLE : STATUS_FINE;
}

void network_close(network *self)
{
    net_client_close(self->client);
    net_server_close(self->server);
}

static void describe(network *self, net_report report)
{
    net_address_text place = net_address_format(self->address);
    char *line = self->status;
    size_t size = sizeof self->status;
    self->lost = report.state == NET_LOST || report.state == NET_REFUSED;
    if (report.state == NET_LOST)
        snprintf(line, size, "No server at %s: %s. Trying again", place.text, report.reason);
    else if (report.state == NET_REFUSED)
        snprintf(line, size, "Refused by %s: %s", place.text, report.reason);
    else if (report.state == NET_CONNECTING && !self->server)
        snprintf(line, size, "Calling %s", place.text);
    else
        snprintf(line, size, "%s %s, %d other%s here", self->server ? "Hosting on" : "Joined",
                 place.text, report.others, report.others == 1 ? "" : "s");
}

void network_poll(network *self, double now)
{
    if (self->server)
        net_server_poll(self->server, now);
    if (self->client) {
        net_client_poll(self->client, now);
        describe(self, net_client_report(self->client));
    }
}

void network_exchange(network *self, sharing state, command_sink sink)
{
    if (!self->client)
        return;
    /* The count starts again whenever the game does. */
    if (state.request_count > self->request_count)
        net_client_share(self->client, &state.request);
    self->request_count = state.request_count;

    bool company = net_client_report(self->client).others > 0;
    if (company != state.company)
        sink.take(sink.context, &(command){COMMAND_COMPANY, .on = company});
    vt_focus focus;
    if (net_client_take_focus(self->client, &focus)) {
        command arrival = shared_focus_command(&focus);
        sink.take(sink.context, &arrival);
    }
}
