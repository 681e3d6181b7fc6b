import { findProject, notFound, type Route } from "../http.ts";

export const jobLogRoutes: Route[] = [
  {
    on: "GET /projects/:project/jobs/:job/trace",
    flowToken: true,
    answer: (context) => {
      const jobs = findProject(context).pipelines.flatMap((pipeline) => pipeline.jobs);
      const job = jobs.find(({ id, bridge }) => !bridge && `${id}` === context.params.job) ?? notFound();
      return { bytes: job.log ?? "", headers: { "content-type": "text/plain" } };
    },
  },
];
