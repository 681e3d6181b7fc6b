import { type Context, findProject, notFound, type Route } from "../http.ts";
import { ACCESS_LEVELS, type User } from "../model.ts";
import { paged } from "../paging.ts";
import { showUser } from "./users.ts";

const MEMBERS = "/projects/:project/members";

export const memberRoutes: Route[] = [
  {
    on: `GET ${MEMBERS}/all`,
    answer: (context) => paged(context, membersOf(context), (user) => show(context, user)),
  },
  {
    on: `GET ${MEMBERS}/all/:user`,
    answer: (context) => {
      const member = membersOf(context).find(({ id }) => `${id}` === context.params.user);
      return { json: show(context, member ?? notFound()) };
    },
  },
  {
    on: `GET ${MEMBERS}`,
    answer: (context) => {
      const direct = membersOf(context).filter(({ inherited }) => !inherited);
      return paged(context, direct, (user) => show(context, user));
    },
  },
];

/** Bots and blocked users are listed too. */
function membersOf(context: Context): User[] {
  findProject(context, "guest");
  return context.state.users.filter(({ role }) => role !== "none");
}

function show(context: Context, user: User): object {
  return { ...showUser(context, user), access_level: ACCESS_LEVELS[user.role], expires_at: null };
}
