#include "app/host/reply.h"

#include "engine/report/wording.h"

Reply *reply_new(void)
{
    Reply *reply = g_rc_box_new0(Reply);
    reply->scratch = scratch_open();
    reply->kind = COMMAND_TELLS;
    reply->events = scratch_keep(events_new(), g_array_unref);
    reply->summary = scratch_keep(events_new(), g_array_unref);
    reply->rolls = scratch_array(sizeof(Roll));
    reply->questions = scratch_array(sizeof(Question));
    reply->offers = scratch_array(sizeof(Offer));
    reply->changed = scratch_array(sizeof(Id));
    return reply;
}

static void reply_clear(void *data)
{
    Reply *reply = data;
    refusal_clear(&reply->refusal);
    scratch_free(reply->scratch);
}

void reply_free(Reply *reply)
{
    if (reply)
        g_rc_box_release_full(reply, reply_clear);
}

void reply_tell(Reply *reply, EventKind kind, const char *format, ...)
{
    FORMATTED(text, format);
    events_add(reply->events, &(Event){.kind = kind, .text = text});
}

void reply_add_rolls(Reply *reply, const Run *run)
{
    g_array_append_vals(reply->rolls, run_rolls(run)->data, run_rolls(run)->len);
}

/* A refusal that follows a question may rest on a stand-in roll, so the question comes first. */
void reply_tell_of(Reply *reply, const Run *run)
{
    reply->run = run;
    if (run_asks(run)) {
        reply->status = REPLY_ASKING;
    } else if (run_refused(run)) {
        reply->refusal = run->refusal;
        reply->refusal.message = g_strdup(run->refusal.message);
        return;
    }
    reply->events = run->events;
    g_array_set_size(reply->rolls, 0);
    reply_add_rolls(reply, run);
    reply->questions = run_questions(run);
    reply->offers = run->offers;
    reply->json = run->json;
    reply->after = run->campaign;
}

static void add_events(cJSON *object, const char *key, const GArray *events)
{
    cJSON *list = cJSON_AddArrayToObject(object, key);
    EACH_ITEM (const Event, event, events)
        cJSON_AddStringToObject(json_append_object(list), "text", wording_line(event));
}

static void add_rolls(cJSON *object, const GArray *rolls)
{
    cJSON *list = cJSON_AddArrayToObject(object, "rolls");
    EACH_ITEM (const Roll, roll, rolls) {
        cJSON *item = json_append_object(list);
        json_add_text(item, "who", roll->who);
        cJSON_AddStringToObject(item, "name", roll->key.name);
        cJSON_AddStringToObject(item, "dice", dice_term_text(&roll->term));
        cJSON_AddNumberToObject(item, "value", roll->thrown.value);
        if (roll->thrown.extra)
            cJSON_AddNumberToObject(item, "bonus", roll->thrown.extra);
        if (roll->thrown.entry)
            cJSON_AddStringToObject(item, "entry", roll->thrown.entry);
    }
}

char *reply_json(const Reply *reply)
{
    g_autoptr(cJSON) object = cJSON_CreateObject();
    cJSON_AddBoolToObject(object, "ok", reply->status == REPLY_DONE);
    if (reply->status != REPLY_DONE) {
        json_add_text(object, "error", reply->refusal.message);
        return json_write(object);
    }
    add_events(object, "events", reply->events);
    add_rolls(object, reply->rolls);
    if (reply->summary->len)
        add_events(object, "summary", reply->summary);
    if (reply->document)
        cJSON_AddStringToObject(object, "text", reply->document);
    for (cJSON *member = reply->json ? reply->json->child : NULL; member; member = member->next)
        cJSON_AddItemReferenceToObject(object, member->string, member);
    return json_write(object);
}
