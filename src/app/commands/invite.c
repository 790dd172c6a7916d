/* invite. */
#include "app/commands/commands.h"
#include "app/commands/invite_links.h"

static void invite(Run *run)
{
    const Character *who = arg_character(run, "who");
    bool anew = arg_number(run, "new");
    GError *error = NULL;
    if (who && who->npc) {
        refuse_argument(run, "who", "%s is no player's character, and has no page", who->name);
        return;
    }
    g_autofree char *key = links_key(run->host, who ? who->record.id : 0, anew, &error);
    if (!key) {
        refuse_error(run, NULL, error);
        return;
    }
    const char *path = text_format("/%s/", key);
    json_add_text(run_json(run), "path", path);
    tell(run, NULL, EVENT_FACT, "%s's %spage is at %s", who ? who->name : "The table",
         anew ? "new " : "", path);
    tell(run, NULL, EVENT_ASIDE, "On the screen, T serves it and shows its QR code");
}

const Command invite_commands[] = {
    {
        .verb = "invite",
        .title = "A link for a phone",
        .summary = "Gives the link of the table's page, or of one player's.",
        .example = "invite Ana",
        .kind = COMMAND_TELLS,
        .fields = FIELDS({ARG_FIELD("who", FIELD_CHARACTER), .label = "Whose",
                          .help = "the table's, if left out", .dead_too = true},
                         {KEY_FIELD("new", FIELD_YES_NO), .label = "A new one",
                          .help = "and the old one stops working"}),
        .start = invite,
        .hosted = true,
    },
    {0},
};
